/* A game as a table of functions, behind the public qy_position_* calls. */
#ifndef QIYUAN_CORE_GAME_H
#define QIYUAN_CORE_GAME_H

#ifndef QY_ENGINE_INTERNALS
#error "Only engine.h is public"
#endif

#include "engine.h"

/* Each game's position starts with this. */
struct QyPosition {
    QyGame game;
    QyRule rule;
    int width, height;
};

/* The callers have checked that points are on the board and indices in range. */
typedef struct {
    QyPosition *(*copy)(const QyPosition *position);
    void (*destroy)(QyPosition *position);
    QySide (*side)(const QyPosition *position);
    QyPiece (*piece)(const QyPosition *position, QyPoint point);
    uint64_t (*key)(const QyPosition *position);
    int (*plies)(const QyPosition *position);
    QyMove (*move_at)(const QyPosition *position, int index);
    void (*put)(QyPosition *position, QyPoint point, QyPiece piece);
    void (*set_side)(QyPosition *position, QySide side);
    QyProblem (*problem)(const QyPosition *position);
    QyRefusal (*refusal)(const QyPosition *position, QyMove move);
    int (*moves)(const QyPosition *position, QyMove *moves);
    bool (*play)(QyPosition *position, QyMove move);
    void (*undo)(QyPosition *position);
    QyRuling (*ruling)(const QyPosition *position);
    uint64_t (*perft)(QyPosition *position, int depth); /* NULL: count through moves() */
    QyPoint (*move_from)(QyMove move);
    QyPoint (*move_to)(QyMove move);
    void (*move_text)(QyMove move, char *text);
    QyMove (*move_parse)(const char *text, const char **end); /* end is never NULL */
} GameRules;

extern const GameRules xiangqi_rules;
extern const GameRules gomoku_rules;

#endif
