/* What each format provides, and what it is given to work with. */
#ifndef QIYUAN_FORMATS_CODEC_H
#define QIYUAN_FORMATS_CODEC_H

#include "formats/formats.h"

/* A game's place in its file. */
typedef struct {
    QyGameSummary summary;
    uint32_t offset;
    uint32_t length : 31;
    uint32_t too_deep : 1;
} QyEntry;

struct QyCollection {
    QyFormat format;
    QyEncoding encoding;
    QyLoadOptions options;
    char *data; /* with a zero past its end; UTF-8 with LF line ends if the format is text */
    size_t size;
    GArray *entries; /* of QyEntry */
    GStringChunk *strings;
    GHashTable *names; /* RIF: what its games refer to by number */
};

/* A collection in the making. */
typedef struct {
    QyCollection *collection;
    GCancellable *cancellable;
    GError *error;
} QyListing;

/* Lists the game in that part of the data. NULL, with the error set, if listing must stop. */
QyEntry *qy_listing_add(QyListing *listing, const char *start, const char *end);

/* False, with the error set, if the user has cancelled. */
bool qy_listing_report(QyListing *listing, double fraction);

void qy_set_size_error(GError **error);

typedef struct QyReader QyReader;

typedef struct {
    const QyRecord *record;
    QyNotation notation;
    GString *out;
    const char *refusal; /* set, in the user's language, if the game cannot be written at all */
} QyWriter;

typedef enum {
    QY_HOLDS_VARIATIONS = 1 << 0,
    QY_HOLDS_COMMENTS = 1 << 1,
    QY_HOLDS_RESULT = 1 << 2,
    QY_HOLDS_SET_UP = 1 << 3,
    QY_HOLDS_TURN = 1 << 4, /* in a position with no moves */
    QY_HOLDS_RULE = 1 << 5,
    QY_HOLDS_SIZE = 1 << 6,
    QY_HOLDS_EVERYTHING = (1 << 7) - 1
} QyHolds;

typedef struct {
    QyFormatInfo info;
    bool binary;
    void (*list)(QyListing *listing); /* NULL if the file is one game */
    void (*read)(QyReader *reader);
    void (*write)(QyWriter *writer);
    QyHolds holds;
    bool (*holds_tag)(const QyField *tag);               /* NULL for none */
    bool (*holds_annotation)(const QyField *annotation); /* NULL for none */
} QyCodec;

const QyCodec *qy_codec(QyFormat format);

/* False if the data is none of the binary formats. */
bool qy_recognise_binary(const char *data, size_t size, const char *name, QyFormat *format);
QyFormat qy_recognise_text(const char *text, const QyLoadOptions *options);

void qy_pgn_list(QyListing *listing);
void qy_pgn_read(QyReader *reader);
void qy_pgn_write(QyWriter *writer);
void qy_fen_write(QyWriter *writer);

void qy_xqf_list(QyListing *listing);
void qy_xqf_read(QyReader *reader);
void qy_xqf_write(QyWriter *writer);
bool qy_xqf_holds_tag(const QyField *tag);

void qy_cbr_read(QyReader *reader);
void qy_cbl_list(QyListing *listing);
void qy_cbl_read(QyReader *reader);

void qy_dhtmlxq_list(QyListing *listing);
void qy_dhtmlxq_read(QyReader *reader);
void qy_dhtmlxq_write(QyWriter *writer);
bool qy_dhtmlxq_holds_tag(const QyField *tag);

void qy_sgf_list(QyListing *listing);
void qy_sgf_read(QyReader *reader);
void qy_sgf_write(QyWriter *writer);

void qy_psq_read(QyReader *reader);
void qy_psq_write(QyWriter *writer);
bool qy_psq_holds_annotation(const QyField *annotation);

void qy_renlib_list(QyListing *listing);
void qy_renlib_read(QyReader *reader);
void qy_renlib_write(QyWriter *writer);
bool qy_renlib_holds_annotation(const QyField *annotation);

void qy_moves_list(QyListing *listing);
void qy_moves_read(QyReader *reader);
void qy_moves_write(QyWriter *writer);

/* Whether the line is written like gomoku moves. */
bool qy_moves_begin_line(const char *line);

void qy_pos_read(QyReader *reader);

void qy_rif_list(QyListing *listing);
void qy_rif_read(QyReader *reader);

#endif
