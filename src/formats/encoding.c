/* Converting text. Bytes that mean nothing become U+FFFD, so that damage stays visible. */
#include "formats/encoding.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

enum {
    SLICE_BYTES = 16 * 1024 * 1024,
    LONGEST_CHARACTER = 4,
    MAX_TEXT_BYTES = QY_MAX_FILE_BYTES / 2 * 3 /* what the largest Chinese file becomes */
};

static bool is_utf16(QyEncoding encoding)
{
    return encoding == QY_ENCODING_UTF16LE || encoding == QY_ENCODING_UTF16BE;
}

static bool failed_to_open(GIConv converter)
{
    return (intptr_t)converter == -1;
}

static GIConv open_decoder(QyEncoding encoding)
{
    static const char *const charsets[QY_ENCODING_COUNT] = {
        "UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE", "GB18030", "CP950", "CP1252"};
    GIConv decoder = g_iconv_open("UTF-8", charsets[encoding]);
    /* Wine has only GBK, which is all of GB18030 but the rarest characters. */
    const bool lacking = encoding == QY_ENCODING_GB18030 && failed_to_open(decoder);
    return lacking ? g_iconv_open("UTF-8", "GBK") : decoder;
}

/* Returns how many bytes it used: all, unless more follow and the last character is incomplete. */
static size_t decode(GIConv decoder, QyEncoding encoding, const char *data, size_t size, bool more,
                     GString *text)
{
    char *in = (char *)data;
    gsize left = size;
    while (left > 0) {
        char buffer[8192];
        char *out = buffer;
        gsize room = sizeof buffer;
        const bool stopped = g_iconv(decoder, &in, &left, &out, &room) == (gsize)-1;
        const int cause = errno;
        g_string_append_len(text, buffer, out - buffer);
        if (!stopped || cause == E2BIG || left == 0)
            continue;
        if (more && left < LONGEST_CHARACTER)
            break;
        /* Skipping half of a pair would put all that follows out of step. */
        const bool paired = encoding == QY_ENCODING_GB18030 || encoding == QY_ENCODING_BIG5;
        const bool pair = left >= 2 && (is_utf16(encoding) || (paired && (uint8_t)in[1] >= 0x80));
        g_string_append(text, "\xEF\xBF\xBD");
        in += 1 + pair;
        left -= 1 + (gsize)pair;
    }
    return size - left;
}

/* LF, CR LF, CR CR LF and CR all become LF. Returns the new length. */
static size_t unify_line_ends(char *text, size_t size)
{
    const char *end = text + size;
    char *out = memchr(text, '\r', size);
    if (out == NULL)
        return size;
    for (const char *in = out; in < end;) {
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
    *out = '\0';
    return (size_t)(out - text);
}

char *qy_decode_field(const void *data, size_t size, QyEncoding encoding)
{
    const char *bytes = data;
    const size_t unit = is_utf16(encoding) ? 2 : 1;
    size_t length = 0;
    while (length + unit <= size && (bytes[length] != 0 || bytes[length + unit - 1] != 0))
        length += unit;
    if (length == 0)
        return g_strdup("");

    GString *text = g_string_new(NULL);
    GIConv decoder = open_decoder(encoding);
    if (failed_to_open(decoder)) {
        g_string_append_len(text, bytes, (gssize)length);
    } else {
        decode(decoder, encoding, bytes, length, false, text);
        g_iconv_close(decoder);
    }
    char *valid = g_utf8_make_valid(text->str, (gssize)text->len);
    g_string_free(text, true);
    unify_line_ends(valid, strlen(valid));
    return valid;
}

/* Gives the bytes back slice by slice, so that a large file is never in memory twice. */
static bool convert_listing(QyListing *listing)
{
    QyCollection *collection = listing->collection;
    GIConv decoder = open_decoder(collection->encoding);
    if (failed_to_open(decoder)) {
        g_set_error(&listing->error, QY_FORMAT_ERROR, QY_FORMAT_ERROR_UNREADABLE,
                    _("This system cannot read text in %s."), qy_encoding_id(collection->encoding));
        return false;
    }
    const double total = (double)collection->size;
    GString *text = g_string_new(NULL);
    while (collection->size > 0 &&
           qy_listing_report(listing, 0.6 - 0.4 * (double)collection->size / total)) {
        const size_t slice = MIN(collection->size, SLICE_BYTES);
        const size_t used = decode(decoder, collection->encoding, collection->data, slice,
                                   slice < collection->size, text);
        collection->size -= used;
        memmove(collection->data, collection->data + used, collection->size);
        collection->data = g_realloc(collection->data, collection->size + 1);
        if (text->len + collection->size > MAX_TEXT_BYTES) {
            qy_set_size_error(&listing->error);
            break;
        }
    }
    g_iconv_close(decoder);
    g_free(collection->data);
    collection->size = text->len;
    collection->data = g_string_free(text, false);
    return listing->error == NULL;
}

/* Zeros, as a power cut leaves them, and what iconv lets through though it is no character. */
static void blank_invalid(char *text, size_t size)
{
    const char *end = text + size;
    const char *stop = text;
    while (!g_utf8_validate_len(stop, (gsize)(end - stop), &stop))
        text[stop - text] = ' ';
}

bool qy_decode_listing(QyListing *listing)
{
    QyCollection *collection = listing->collection;
    const size_t ascii = qy_ascii_length(collection->data, collection->size);
    const bool ready =
        collection->encoding == QY_ENCODING_UTF8 &&
        g_utf8_validate_len(collection->data + ascii, collection->size - ascii, NULL);
    if (!ready) {
        if (!convert_listing(listing))
            return false;
        blank_invalid(collection->data, collection->size);
    }
    if (strncmp(collection->data, "\xEF\xBB\xBF", 3) == 0)
        memset(collection->data, ' ', 3);
    collection->size = unify_line_ends(collection->data, collection->size);
    return true;
}

char *qy_encode_field(const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    g_autofree char *joined = g_strjoinv("\r\n", lines);
    char *encoded = g_convert_with_fallback(joined, -1, "GB18030", "UTF-8", "?", NULL, NULL, NULL);
    if (encoded == NULL)
        encoded = g_convert_with_fallback(joined, -1, "GBK", "UTF-8", "?", NULL, NULL, NULL);
    return encoded != NULL ? encoded : g_steal_pointer(&joined);
}
