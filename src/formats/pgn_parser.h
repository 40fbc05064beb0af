/* The state of reading a PGN game, shared by the readers of its header and of its moves. */
#ifndef QIYUAN_FORMATS_PGN_PARSER_H
#define QIYUAN_FORMATS_PGN_PARSER_H

#include "formats/pgn_token.h"
#include "formats/reader.h"

/* The last move of a line, or where the line starts if it has none yet. */
typedef struct {
    QyNode parent, node;
    bool has_move;
    const char *open; /* its bracket, if it is a variation */
    QyNode first;
} QyPgnLine;

typedef struct {
    QyReader *reader;
    const char *next, *end;
    QyPgnLine line;
    GArray *outer_lines;
    GString *preface;    /* comments that precede a variation's first move */
    GArray *early_notes; /* of QyPart: where those stand */
    GArray *branches;
    gunichar sign; /* of the line being read */
    QyDialect dialect;
    const char *number; /* where the awaited move's number starts */
    const char *unread; /* prose that looks like moves */
    QyToken doubt;      /* a word since the last move that was taken for a comment */
    bool tagged, titled, turn_given, has_result, started, ended, format_given;
    bool line_begun; /* this line of text has had more than filler */
    bool numbered;   /* a move number awaits its move */
    bool last_in_digits;
} QyPgnParser;

static inline QyPart qy_pgn_part(const QyToken *token, QyPartKind kind, QyNode node)
{
    return (QyPart){kind, node, NULL, token->start, token->end, token->value, token->value_end};
}

/* Returns how many characters of the text were used. */
glong qy_pgn_take_fen(QyPgnParser *parser, const char *text, const char *end);
void qy_pgn_take_tag(QyPgnParser *parser, const QyToken *tag);

/* Takes the tags that the text begins with, which is all that a list needs. */
void qy_pgn_list_header(QyPgnParser *parser);

#endif
