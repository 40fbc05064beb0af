/* The words of PGN and of xiangqi move text. */
#ifndef QIYUAN_FORMATS_PGN_TOKEN_H
#define QIYUAN_FORMATS_PGN_TOKEN_H

#include "formats/formats.h"

typedef enum {
    QY_TOKEN_END,
    QY_TOKEN_LINE_END,
    QY_TOKEN_TAG,     /* [Red "Name"] */
    QY_TOKEN_LABEL,   /* 红方：Name */
    QY_TOKEN_FEN,     /* written like one; it may be faulty */
    QY_TOKEN_COMMENT, /* {text} */
    QY_TOKEN_REMARK,  /* ; text */
    QY_TOKEN_OPEN,
    QY_TOKEN_CLOSE,
    QY_TOKEN_NUMBER, /* 12. */
    QY_TOKEN_MOVE,
    QY_TOKEN_GLYPH, /* $1 or ! */
    QY_TOKEN_RESULT,
    QY_TOKEN_FILLER, /* punctuation, and words such as "moves" */
    QY_TOKEN_WORD
} QyTokenKind;

enum { QY_UNKNOWN_TAG = -1 };

typedef struct {
    QyTokenKind kind;
    const char *start, *end;
    const char *name, *name_end;   /* of a tag */
    const char *value, *value_end; /* of a tag, label, comment or remark */
    int number;                    /* a move number, glyph, QyOutcome, or index of a known tag */
    bool unclosed;
    QyReading reading;
} QyToken;

/* The next token. Moves are read in the position, but are tokens whether legal or not. The
 * position may be NULL if the text starts with a bracket. */
QyToken qy_pgn_token(const QyPosition *position, const char *text);
QyToken qy_pgn_token_in(const QyPosition *position, QyDialect dialect, const char *text);

/* A label, which can only begin a line. False if there is none. */
bool qy_pgn_label(const QyPosition *position, const char *line, QyToken *token);

/* Whether the line begins with moves, rather than with a title that happens to look like one. */
bool qy_pgn_moves_begin(const QyPosition *position, const char *line);

/* A line such as 变②接变①第7回合, which heads a variation that is printed below the game. */
typedef struct {
    gunichar sign, parent_sign; /* the main line's is 0 */
    int round;
    const char *end;
} QyBranchHeading;

bool qy_pgn_branch_heading(const char *line, QyBranchHeading *heading);

/* The usual spelling of a known tag. Indexes are below 64. */
const char *qy_pgn_tag_name(int index);

#endif
