#include "course/puzzle.h"

#include <glib/gi18n.h>

#include "coach/phrases.h"
#include "games/game.h"
#include "games/words.h"

enum { HIGHEST_RATING = 9999, HIGHEST_GRADE = 5 };

char *qy_position_to_diagram(const QyPosition *position)
{
    char fen[QY_FEN_SIZE];
    if (qy_game_of(position)->has_fen) {
        g_auto(GStrv) fields = g_strsplit(qy_xiangqi_fen(position, fen), " ", 3);
        return g_strjoin(" ", fields[0], fields[1], NULL);
    }
    const int size = qy_position_width(position);
    GString *text = g_string_new(qy_rule_id(qy_position_rule(position)));
    g_string_append_printf(text, " %d %s", size,
                           qy_position_side(position) == QY_FIRST ? "b" : "w");
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++) {
        g_string_append_c(text, ' ');
        for (int i = 0; i < size * size; i++) {
            const QyPoint point = {i / size, i % size};
            const QyPiece piece = qy_position_piece(position, point);
            if (piece.kind == QY_STONE && piece.side == side)
                g_string_append(text, qy_move_text(QY_GOMOKU, qy_gomoku_move(point), fen));
        }
    }
    return g_string_free(text, FALSE);
}

QyPosition *qy_position_from_diagram(const char *text)
{
    g_auto(GStrv) fields = g_strsplit(text, " ", 0);
    QyPosition *position = NULL;
    for (QyRule rule = QY_FREESTYLE; rule <= QY_RENJU && g_strv_length(fields) == 5; rule++) {
        guint64 size;
        if (g_str_equal(fields[0], qy_rule_id(rule)) &&
            g_ascii_string_to_unsigned(fields[1], 10, 0, QY_GOMOKU_MAX_SIZE, &size, NULL))
            position = qy_position_new_gomoku((int)size, rule);
    }
    if (!position)
        return qy_position_new_fen(text, NULL);
    for (QySide side = QY_FIRST; side <= QY_SECOND; side++) {
        const char *stones = fields[3 + side];
        for (QyMove move; (move = qy_move_parse(QY_GOMOKU, stones, &stones)) != QY_MOVE_NONE;)
            qy_position_put(position, qy_move_to(QY_GOMOKU, move), (QyPiece){QY_STONE, side});
    }
    qy_position_set_side(position, g_str_equal(fields[2], "b") ? QY_FIRST : QY_SECOND);
    return position;
}

void qy_puzzle_id_of(const char *diagram, char id[QY_PUZZLE_ID_SIZE])
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, diagram, -1);
    g_strlcpy(id, digest, QY_PUZZLE_ID_SIZE);
}

QyPuzzle *qy_puzzle_new(const QyPosition *position, const QyProof *solution)
{
    g_autofree char *diagram = qy_position_to_diagram(position);
    QyPuzzle *puzzle = g_new0(QyPuzzle, 1);
    qy_puzzle_id_of(diagram, puzzle->id);
    puzzle->position = qy_position_from_diagram(diagram);
    puzzle->solution = *solution;
    puzzle->themes = qy_puzzle_themes_of(puzzle->position, solution);
    return puzzle;
}

void qy_puzzle_free(QyPuzzle *puzzle)
{
    if (!puzzle)
        return;
    qy_position_free(puzzle->position);
    g_free(puzzle);
}

QyPuzzle *qy_puzzle_from_mistake(const QyPosition *position, const QyJudgement *judgement)
{
    enum { MAX_PLIES_TO_FIND = 7 };
    const QyClaim *claim = &judgement->claim;
    if (judgement->verdict < QY_VERDICT_MISTAKE || claim->kind == QY_CLAIM_LOSES_BY_RULE)
        return NULL;
    const bool missed_win = claim->frame == QY_FRAME_MISSED && claim->proof.kind >= QY_PROOF_WIN &&
                            claim->proof.line.length <= MAX_PLIES_TO_FIND;
    const QyProof better = {QY_PROOF_NONE, {.length = 1, .moves = {judgement->best}}};
    QyPuzzle *puzzle = qy_puzzle_new(position, missed_win ? &claim->proof : &better);
    puzzle->mistake = judgement->played;
    return puzzle;
}

char *qy_puzzle_to_text(const QyPuzzle *puzzle)
{
    const QyGame game = qy_position_game(puzzle->position);
    g_autofree char *position = qy_position_to_diagram(puzzle->position);
    g_autofree char *line = qy_line_to_text(game, &puzzle->solution.line);
    char mistake[QY_MOVE_TEXT_SIZE] = "";
    if (puzzle->mistake != QY_MOVE_NONE)
        qy_move_text(game, puzzle->mistake, mistake);
    g_autofree char *themes = qy_themes_to_text(puzzle->themes);
    return g_strdup_printf("2|%d|%s|%s|%s|%s|%s", puzzle->rating, position,
                           qy_proof_kind_text(puzzle->solution.kind), line, mistake, themes);
}

static bool read_rating(char **fields, int *rating)
{
    const guint count = g_strv_length(fields);
    const bool is_graded = count == QY_PUZZLE_THEMES_AT && g_str_equal(fields[0], "1");
    guint64 number;
    if ((!is_graded && (count != QY_PUZZLE_FIELDS || !g_str_equal(fields[0], "2"))) ||
        !g_ascii_string_to_unsigned(fields[QY_PUZZLE_RATING_AT], 10, 0,
                                    is_graded ? HIGHEST_GRADE : HIGHEST_RATING, &number, NULL))
        return false;
    *rating = is_graded ? QY_UNRATED : (int)number;
    return true;
}

QyPuzzle *qy_puzzle_from_text(const char *text)
{
    g_auto(GStrv) fields = g_strsplit(text, "|", 0);
    int rating;
    QyProof solution;
    if (!read_rating(fields, &rating) ||
        !qy_proof_kind_from_text(fields[QY_PUZZLE_PROOF_AT], &solution.kind))
        return NULL;
    g_autoptr(QyPosition) position = qy_position_from_diagram(fields[QY_PUZZLE_POSITION_AT]);
    QyLine mistake;
    if (!position || qy_position_problem(position).kind != QY_PROBLEM_NONE ||
        !qy_line_from_text(position, fields[QY_PUZZLE_LINE_AT], &solution.line) ||
        solution.line.length == 0 ||
        !qy_line_from_text(position, fields[QY_PUZZLE_MISTAKE_AT], &mistake))
        return NULL;
    QyPuzzle *puzzle = qy_puzzle_new(position, &solution);
    puzzle->rating = rating;
    puzzle->mistake = mistake.moves[0];
    return puzzle;
}

static const char *task_text(const QyPuzzle *puzzle)
{
    switch (puzzle->solution.kind) {
    case QY_PROOF_MATE:
        return _("{side} to move and mate in {count}.");
    case QY_PROOF_WIN:
        return _("{side} to move and win.");
    case QY_PROOF_MATERIAL:
        return _("{side} to move and win material.");
    case QY_PROOF_NONE:
        break;
    }
    if (puzzle->solution.line.length > 1)
        return _("{side} to move. Find the best line.");
    return puzzle->themes & qy_theme_bit(QY_ABOUT_DEFENCE)
               ? _("{side} to move. Stop the threat.")
               : _("{side} to move. Find a sound move.");
}

char *qy_puzzle_task(const QyPuzzle *puzzle)
{
    const QyPosition *position = puzzle->position;
    g_autofree char *count = qy_count_phrase((puzzle->solution.line.length + 1) / 2);
    return qy_fill(task_text(puzzle), "side",
                   qy_side_name(qy_position_game(position), qy_position_side(position)), "count",
                   count, NULL);
}
