#include "formats/encoding.h"

#include <enca.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>

enum { SAMPLE_BYTES = 2048, LONGEST_CHARACTER = 4, LONGEST_NAME = 32, MAX_LEAD_BYTES = 200 };

static const char REPLACEMENT[] = "\xEF\xBF\xBD";

/* Programs name the standard and write Microsoft's extension of it. */
static const struct {
    const char *id, *charset, *names;
} known[] = {{QY_UTF8, "UTF-8", " utf8 "},
             {QY_UTF16LE, "UTF-16LE", " utf16le utf16 "},
             {QY_UTF16BE, "UTF-16BE", " utf16be "},
             {QY_GBK, "GBK", " gb18030 gbk gb2312 cp936 euccn "},
             {QY_BIG5, "CP950", " big5 cp950 "},
             {"windows-1252", "CP1252", " windows1252 cp1252 latin1 iso88591 "},
             {"shift_jis", "CP932", " shiftjis sjis cp932 "},
             {"euc-kr", "CP949", " euckr cp949 "}};

static bool is_open(GIConv converter)
{
    return (intptr_t)converter != -1;
}

static const char *charset_of(const char *encoding)
{
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_str_equal(encoding, known[i].id))
            return known[i].charset;
    return encoding;
}

static GIConv open_decoder(const char *encoding)
{
    /* Wine lacks GB18030. */
    GIConv decoder =
        g_iconv_open("UTF-8", g_str_equal(encoding, QY_GBK) ? "GB18030" : charset_of(encoding));
    return is_open(decoder) ? decoder : g_iconv_open("UTF-8", charset_of(encoding));
}

const char *qy_encoding_find(const char *name)
{
    const size_t length = strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_");
    if (length == 0 || length > LONGEST_NAME || name[length] != '\0')
        return NULL;
    g_autofree char *lower = g_ascii_strdown(name, -1);
    g_autoptr(GString) word = g_string_new(" ");
    for (const char *p = lower; *p != '\0'; p++)
        if (g_ascii_isalnum(*p))
            g_string_append_c(word, *p);
    g_string_append_c(word, ' ');
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (strstr(known[i].names, word->str) != NULL)
            return known[i].id;
    /* Records are found by their ASCII signs, so an encoding must leave those alone. */
    static const char signs[] = "[+~{(;\n";
    g_autofree char *converted = g_convert(signs, -1, lower, "UTF-8", NULL, NULL, NULL);
    return g_strcmp0(converted, signs) == 0 ? g_intern_string(lower) : NULL;
}

char *qy_encoding_title(const char *encoding)
{
    if (g_str_equal(encoding, QY_GBK))
        return g_strdup("GBK");
    return g_str_equal(encoding, QY_BIG5) ? g_strdup("Big5") : g_ascii_strup(encoding, -1);
}

bool qy_encoding_is_wide(const char *encoding)
{
    return g_str_has_prefix(encoding, "utf-16");
}

const char *qy_encoding_of_mark(const char *data, size_t size, size_t *length)
{
    static const char *const marks[][2] = {
        {"\xEF\xBB\xBF", QY_UTF8}, {"\xFF\xFE", QY_UTF16LE}, {"\xFE\xFF", QY_UTF16BE}};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (size >= (*length = strlen(marks[i][0])) && memcmp(data, marks[i][0], *length) == 0)
            return marks[i][1];
    *length = 0;
    return NULL;
}

/* ---- Detecting ---- */

static const char *ask_detector(const char *sample, size_t size)
{
    EncaAnalyser analyser = enca_analyser_alloc("zh");
    enca_set_termination_strictness(analyser, false);
    enca_set_filtering(analyser, false);
    const EncaEncoding found = enca_analyse_const(analyser, (const unsigned char *)sample, size);
    enca_analyser_free(analyser);
    const char *name = enca_charset_name(found.charset, ENCA_NAME_STYLE_ENCA);
    if (g_str_equal(name, "UCS-2"))
        return (found.surface & ENCA_SURFACE_PERM_21) != 0 ? QY_UTF16LE : QY_UTF16BE;
    return g_str_equal(name, "UTF-8") ? QY_UTF8 : g_str_equal(name, "BIG5") ? QY_BIG5 : QY_GBK;
}

/* How much is ASCII with no zero. It may be all of a huge file, hence eight bytes at a time. */
static size_t plain_length(const char *data, size_t size)
{
    const uint64_t ones = UINT64_MAX / 0xFF;
    size_t length = 0;
    for (uint64_t word; size - length >= sizeof word; length += sizeof word) {
        memcpy(&word, data + length, sizeof word);
        if (((word | (word - ones)) & (ones << 7)) != 0)
            break;
    }
    while (length < size && data[length] != 0 && (uint8_t)data[length] < 0x80)
        length++;
    return length;
}

const char *qy_encoding_detect(const char *data, size_t size, const char *declared,
                               const char *usual)
{
    /* One bad byte makes the detector give up, so it gets only the first text that is not ASCII. */
    size_t start = plain_length(data, size);
    if (start == size)
        return declared != NULL ? declared : usual;
    start = start < MAX_LEAD_BYTES ? 0 : start;
    size_t length = MIN(size - start, SAMPLE_BYTES);
    while (start + length < size && length < 2 * SAMPLE_BYTES &&
           ((uint8_t)data[start + length - 1] >= 0x80 || length % 2 != 0))
        length++;
    const char *detected = ask_detector(data + start, length);
    /* Programs convert a file to or from UTF-8 and leave its declaration as it was. */
    const bool believed =
        declared != NULL && g_str_equal(declared, QY_UTF8) == g_str_equal(detected, QY_UTF8);
    return believed ? declared : detected;
}

/* ---- Line ends: LF, CR LF, CR CR LF and CR ---- */

typedef struct {
    const uint8_t *data;
    size_t size, width, low; /* of a code unit; where its low byte is */
} Units;

static Units units_of(const char *data, size_t size, const char *encoding)
{
    return (Units){(const uint8_t *)data, size, qy_encoding_is_wide(encoding) ? 2 : 1,
                   g_str_equal(encoding, QY_UTF16BE)};
}

static bool unit_is(const Units *units, size_t at, uint8_t character)
{
    return at + units->width <= units->size && units->data[at + units->low] == character &&
           (units->width == 1 || units->data[at + 1 - units->low] == 0);
}

static size_t find_line_end(const Units *units, size_t at)
{
    while (at < units->size && !unit_is(units, at, '\n') && !unit_is(units, at, '\r'))
        at += units->width;
    return at;
}

static size_t skip_returns(const Units *units, size_t at)
{
    while (unit_is(units, at, '\r'))
        at += units->width;
    return at;
}

const char *qy_line_end_of(const char *data, size_t size, const char *encoding)
{
    static const char *const ends[] = {"\n", "\r\n", "\r\r\n"};
    const Units units = units_of(data, size, encoding);
    const size_t start = find_line_end(&units, 0), end = skip_returns(&units, start);
    if (start >= size)
        return NULL;
    return unit_is(&units, end, '\n') ? ends[MIN((end - start) / units.width, 2)] : "\r";
}

static void unify_line_ends(GString *text)
{
    const char *end = text->str + text->len;
    char *out = memchr(text->str, '\r', text->len);
    for (const char *in = out; in != NULL && in < end;) {
        const size_t returns = strspn(in, "\r");
        in += returns;
        if (*in != '\n') {
            memset(out, '\n', returns);
            out += returns;
        }
        const char *next = memchr(in, '\r', (size_t)(end - in));
        const size_t length = (size_t)((next != NULL ? next : end) - in);
        memmove(out, in, length);
        out += length;
        in += length;
    }
    if (out != NULL)
        g_string_truncate(text, (size_t)(out - text->str));
}

/* ---- Decoding ---- */

/* Stops once it has made that many bytes of text, and returns how many it used. */
static size_t convert(GIConv decoder, const char *encoding, const char *data, size_t size,
                      size_t wanted, GString *text)
{
    const bool paired = g_str_equal(encoding, QY_GBK) || g_str_equal(encoding, QY_BIG5);
    char *in = (char *)data;
    gsize left = size;
    while (left > 0 && text->len < wanted) {
        char buffer[8192];
        char *out = buffer;
        gsize room = MIN(sizeof buffer, wanted - text->len);
        const bool stopped = g_iconv(decoder, &in, &left, &out, &room) == (gsize)-1;
        const int cause = errno;
        g_string_append_len(text, buffer, out - buffer);
        if (text->len == wanted || (stopped && cause == E2BIG && out == buffer))
            break;
        if (!stopped || cause == E2BIG || left == 0)
            continue;
        /* Skipping half of a pair would put all that follows out of step. */
        const bool pair =
            left >= 2 && (qy_encoding_is_wide(encoding) || (paired && (uint8_t)in[1] >= 0x80));
        g_string_append(text, REPLACEMENT);
        in += 1 + pair;
        left -= 1 + (gsize)pair;
    }
    return size - left;
}

GString *qy_decode(const char *data, size_t size, const char *encoding)
{
    GString *text = g_string_sized_new(size + 1);
    const char *rest = data;
    if (g_str_equal(encoding, QY_UTF8))
        g_utf8_validate_len(data, size, &rest);
    const size_t copied = (size_t)(rest - data);
    g_string_append_len(text, data, (gssize)copied);
    if (copied < size) {
        GIConv decoder = open_decoder(encoding);
        convert(decoder, encoding, rest, size - copied, SIZE_MAX, text);
        g_iconv_close(decoder);
        const char *end = text->str + text->len;
        const char *stop = text->str + copied;
        while (!g_utf8_validate_len(stop, (gsize)(end - stop), &stop))
            text->str[stop - text->str] = ' ';
    }
    unify_line_ends(text);
    return text;
}

char *qy_decode_field(const void *data, size_t size, const char *encoding)
{
    const Units units = units_of(data, size, encoding);
    size_t length = 0;
    while (length + units.width <= size && !unit_is(&units, length, '\0'))
        length += units.width;
    return length > 0 ? g_string_free(qy_decode(data, length, encoding), false) : g_strdup("");
}

/* Nearly every character of real GBK has two high bytes, where an accented letter has one. */
bool qy_looks_western(const char *data, size_t size, const char *encoding)
{
    bool any = false;
    for (size_t i = 0; i < size; i++) {
        if (i > 0 && (data[i - 1] & data[i] & 0x80) != 0)
            return false;
        any |= (data[i] & 0x80) != 0;
    }
    return any && g_str_equal(encoding, QY_GBK);
}

/* Nearly all Big5 is valid GB18030, but its commonest characters fall in the private area. */
bool qy_looks_garbled(const char *text, const char *data, size_t size, const char *encoding)
{
    if (g_str_equal(encoding, QY_UTF8))
        return strstr(text, REPLACEMENT) != NULL && !g_utf8_validate_len(data, size, NULL);
    const bool unicode = qy_encoding_is_wide(encoding);
    for (const char *p = text; *p != '\0'; p = g_utf8_next_char(p))
        if (g_utf8_get_char(p) == 0xFFFD ||
            (!unicode && g_unichar_type(g_utf8_get_char(p)) == G_UNICODE_PRIVATE_USE))
            return true;
    return false;
}

GString *qy_recode(const char *data, size_t size, const char *from, const char *to)
{
    gsize length = 0;
    GIConv decoder = open_decoder(from);
    g_autofree char *text = g_convert_with_iconv(data, (gssize)size, decoder, NULL, &length, NULL);
    g_iconv_close(decoder);
    if (text == NULL || qy_looks_garbled(text, data, size, from))
        return NULL;
    g_autofree char *bytes =
        g_convert(text, (gssize)length, charset_of(to), "UTF-8", NULL, &length, NULL);
    return bytes != NULL ? g_string_new_len(bytes, (gssize)length) : NULL;
}

/* ---- Encoding ---- */

static bool append_as(const char *charset, const char *text, gssize size, GString *out)
{
    gsize length = 0;
    g_autofree char *bytes = g_convert(text, size, charset, "UTF-8", NULL, &length, NULL);
    if (bytes != NULL)
        g_string_append_len(out, bytes, (gssize)length);
    return bytes != NULL;
}

void qy_encode(QyEncoder *encoder, const char *text, GString *out)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    g_autofree char *joined = g_strjoinv(encoder->line_end, lines);
    const char *charset = charset_of(encoder->encoding);
    if (append_as(charset, joined, -1, out))
        return;
    for (const char *p = joined; *p != '\0'; p = g_utf8_next_char(p)) {
        const gssize size = g_utf8_next_char(p) - p;
        if (append_as(charset, p, size, out))
            continue;
        if (encoder->misfit == 0)
            encoder->misfit = g_utf8_get_char(p);
        if (encoder->entities)
            g_string_append_printf(out, "&#%u;", g_utf8_get_char(p));
        else if (!g_str_equal(encoder->encoding, QY_GBK) || !append_as("GB18030", p, size, out))
            g_string_append_c(out, '?');
    }
}

/* ---- From places in the text to places in the bytes ---- */

size_t qy_text_map_seek(QyTextMap *map, size_t place)
{
    const Units units = units_of(map->data, map->size, map->encoding);
    for (const char *end; (end = memchr(map->text + map->text_at, '\n', place - map->text_at));) {
        const size_t start = find_line_end(&units, map->data_at);
        /* Lone returns are a line each, and are passed in one go. */
        const size_t past = skip_returns(&units, start), lines = (past - start) / units.width;
        const size_t at = (size_t)(end - map->text);
        const bool fed = unit_is(&units, past, '\n');
        const size_t taken = fed ? 1 : CLAMP(lines, 1, place - at);
        map->data_at = MIN(fed ? past + units.width : start + taken * units.width, map->size);
        map->text_at = at + taken;
    }
    const size_t wanted = place - map->text_at;
    if (wanted > 0) {
        if (map->decoder == NULL)
            map->decoder = open_decoder(map->encoding);
        g_autoptr(GString) passed = g_string_new(NULL);
        const size_t reach = MIN(map->size - map->data_at, LONGEST_CHARACTER * (wanted + 1));
        map->data_at +=
            convert(map->decoder, map->encoding, map->data + map->data_at, reach, wanted, passed);
        map->text_at = place;
    }
    return map->data_at;
}

void qy_text_map_clear(QyTextMap *map)
{
    g_clear_pointer(&map->decoder, g_iconv_close);
}
