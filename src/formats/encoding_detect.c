/* Nearly all Big5 text is also valid GB18030, so the reading that makes more sense wins. */
#include "formats/encoding.h"

#include <string.h>

enum { SAMPLE_BYTES = 16384, UTF16_SAMPLE_BYTES = 4096, FIELD_MARGIN = 8 };

/* The characters of moves, of talk about games, and of names, in both scripts. */
static const char FAMILIAR[] =
    "车車马馬炮砲兵卒相象仕士帅帥将將进進退平前后後中一二三四五六七八九十红紅黑白方棋局胜勝负負和"
    "先手着著步子杀殺攻守变變化优優势勢残殘开開谱譜赛賽杯盃全国國年月日第轮輪个個人团團体體队隊省"
    "市的是不了在有我他这這为為以如可则則走改好也就要能对對大小上下之此正无無必成形两兩吃得弃棄招"
    "法妙佳应應连連珠活冲衝禁点點王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫朱胡郭何林高罗羅郑鄭梁谢"
    "謝许許吕呂柳洪蒋蔣汪华華荣榮明文天东東南西北京海广廣江台臺湾灣港州山川，。、：！？";

static const struct {
    const char *id;
    const char *alias;
} names[QY_ENCODING_COUNT] = {{"auto", "auto"},          {"utf-8", "utf8"},  {"utf-16le", "utf-16"},
                              {"utf-16be", "utf16be"},   {"gb18030", "gbk"}, {"big5", "cp950"},
                              {"windows-1252", "latin1"}};

const char *qy_encoding_id(QyEncoding encoding)
{
    return names[encoding].id;
}

bool qy_encoding_from_id(const char *id, QyEncoding *encoding)
{
    for (QyEncoding known = 0; id != NULL && known < QY_ENCODING_COUNT; known++) {
        if (g_ascii_strcasecmp(id, names[known].id) == 0 ||
            g_ascii_strcasecmp(id, names[known].alias) == 0) {
            *encoding = known;
            return true;
        }
    }
    return false;
}

size_t qy_ascii_length(const char *data, size_t size)
{
    size_t length = 0;
    for (uint64_t word = 0; length + sizeof word <= size; length += sizeof word) {
        memcpy(&word, data + length, sizeof word);
        /* Taking one from each byte sets the top bit of a zero. */
        if (((word | (word - UINT64_C(0x0101010101010101))) & UINT64_C(0x8080808080808080)) != 0)
            break;
    }
    while (length < size && data[length] != 0 && (uint8_t)data[length] < 0x80)
        length++;
    return length;
}

/* The stretches that are not ASCII, wherever in the data they are, each followed by a space. */
static GString *take_sample(const char *data, size_t size)
{
    GString *sample = g_string_new(NULL);
    for (size_t i = 0; i < size && sample->len < SAMPLE_BYTES; i++) {
        i += qy_ascii_length(data + i, size - i);
        if (i == size || data[i] == 0)
            continue;
        for (; i < size && (uint8_t)data[i] >= '0' && sample->len < SAMPLE_BYTES; i++)
            g_string_append_c(sample, data[i]);
        g_string_append_c(sample, ' ');
    }
    return sample;
}

/* Both encodings keep their everyday characters and their punctuation in blocks of their own. */
static bool is_everyday(QyEncoding encoding, uint8_t lead, uint8_t trail)
{
    if (encoding == QY_ENCODING_BIG5)
        return lead >= 0xA1 && lead <= 0xC6 && trail >= 0x40 && (trail < 0x7F || trail >= 0xA1);
    const bool accented = lead == 0xA8 && trail <= 0xBA; /* pinyin, which also serves Vietnamese */
    return trail >= 0xA1 &&
           ((lead >= 0xB0 && lead <= 0xD7) || (lead >= 0xA1 && lead <= 0xA3) || accented);
}

static int sense(const GString *sample, QyEncoding encoding)
{
    int score = 0;
    for (size_t i = 0; i + 1 < sample->len; i++) {
        if ((uint8_t)sample->str[i] < 0x80)
            continue;
        score += is_everyday(encoding, (uint8_t)sample->str[i], (uint8_t)sample->str[i + 1]);
        i++;
    }
    g_autofree char *text = qy_decode_field(sample->str, sample->len, encoding);
    for (const char *p = text; *p != '\0'; p = g_utf8_next_char(p)) {
        const gunichar character = g_utf8_get_char(p);
        char bytes[8] = {0};
        g_unichar_to_utf8(character, bytes);
        if (character == 0xFFFD || g_unichar_type(character) == G_UNICODE_PRIVATE_USE)
            score -= 3;
        else if (character >= 0x3000 && strstr(FAMILIAR, bytes) != NULL)
            score += 2;
    }
    return score;
}

typedef struct {
    int wide; /* characters of three bytes or more, which seldom arise by chance */
    int bad;
} Utf8Evidence;

static Utf8Evidence weigh_utf8(const GString *sample)
{
    Utf8Evidence evidence = {0};
    for (const char *p = sample->str; *p != '\0';) {
        const bool valid = g_utf8_get_char_validated(p, -1) < 0x110000;
        evidence.wide += valid && (uint8_t)*p >= 0xE0;
        evidence.bad += !valid && ((uint8_t)*p >= 0xC0 || p == sample->str || p[-1] == ' ');
        p = valid ? g_utf8_next_char(p) : p + 1;
    }
    return evidence;
}

/* Accented letters stand alone among ASCII ones, where Chinese bytes come in runs. */
static bool looks_western(const GString *sample)
{
    int alone = 0;
    int paired = 0;
    for (size_t i = 0; i < sample->len; i++) {
        if ((uint8_t)sample->str[i] < 0x80)
            continue;
        const bool pair = (uint8_t)sample->str[i + 1] >= 0x80;
        *(pair ? &paired : &alone) += 1;
        i += pair;
    }
    return alone > 2 * paired;
}

static QyEncoding utf16_of(const uint8_t *data, size_t size)
{
    if (size >= 2 && data[0] == 0xFF && data[1] == 0xFE)
        return QY_ENCODING_UTF16LE;
    if (size >= 2 && data[0] == 0xFE && data[1] == 0xFF)
        return QY_ENCODING_UTF16BE;
    /* Without a mark, the ASCII characters give it away. */
    size_t ascii[2] = {0};
    size = MIN(size, UTF16_SAMPLE_BYTES);
    for (size_t i = 0; i + 1 < size; i += 2) {
        ascii[0] += data[i] != 0 && data[i + 1] == 0;
        ascii[1] += data[i] == 0 && data[i + 1] != 0;
    }
    if (MAX(ascii[0], ascii[1]) <= MAX(size / 32, 1))
        return QY_ENCODING_AUTO;
    return ascii[0] > ascii[1] ? QY_ENCODING_UTF16LE : QY_ENCODING_UTF16BE;
}

QyEncoding qy_encoding_of_text(const char *data, size_t size)
{
    const QyEncoding utf16 = utf16_of((const uint8_t *)data, size);
    if (utf16 != QY_ENCODING_AUTO)
        return utf16;
    if (size >= 3 && memcmp(data, "\xEF\xBB\xBF", 3) == 0)
        return QY_ENCODING_UTF8;
    g_autoptr(GString) sample = take_sample(data, size);
    const Utf8Evidence utf8 = weigh_utf8(sample);
    if (g_utf8_validate(sample->str, -1, NULL) || (utf8.wide > 0 && utf8.wide >= 3 * utf8.bad))
        return QY_ENCODING_UTF8;
    const int gb = sense(sample, QY_ENCODING_GB18030);
    const int big5 = sense(sample, QY_ENCODING_BIG5);
    if (MAX(gb, big5) <= 0 && looks_western(sample))
        return QY_ENCODING_WESTERN;
    return big5 > gb ? QY_ENCODING_BIG5 : QY_ENCODING_GB18030;
}

QyEncoding qy_encoding_of_fields(const char *data, size_t size)
{
    g_autoptr(GString) sample = take_sample(data, size);
    const Utf8Evidence utf8 = weigh_utf8(sample);
    if (utf8.wide >= 2 && utf8.wide >= 8 * utf8.bad)
        return QY_ENCODING_UTF8;
    const int gb = sense(sample, QY_ENCODING_GB18030);
    const int big5 = sense(sample, QY_ENCODING_BIG5);
    return big5 > MAX(gb, 0) + FIELD_MARGIN ? QY_ENCODING_BIG5 : QY_ENCODING_GB18030;
}
