/* A book in assets/book has a line for each position: the first two fields of its FEN, then
 * pairs of a move and its weight. It is small enough to be read through at each move. */
#include <stdlib.h>
#include <string.h>

#include "xiangqi/board.h"
#include "xiangqi/book.h"

EMBED_ASSET(xiangqi_book, "book/xiangqi.txt");
EMBED_ASSET(xiangqi_wide_book, "book/xiangqi-wide.txt");

static QyPoint mirrored(QyPoint point)
{
    return (QyPoint){FILES - 1 - point.x, point.y};
}

/* The text after the position's fields, or NULL. */
static const char *find_line(const char *book, const QyPosition *position)
{
    char fields[QY_FEN_SIZE + 1] = "\n";
    qy_xiangqi_fen(position, fields + 1);
    strchr(fields, ' ')[2] = '\0';
    const char *line = strstr(book, fields);
    return line ? line + strlen(fields) : NULL;
}

QyPosition *xq_mirror_image(const QyPosition *position)
{
    QyPosition *image = qy_position_copy(position);
    for (int y = 0; y < RANKS; y++)
        for (int x = 0; x < FILES; x++)
            qy_position_put(image, (QyPoint){x, y},
                            qy_position_piece(position, mirrored((QyPoint){x, y})));
    return image;
}

static const char *find_mirrored_line(const char *book, const QyPosition *position)
{
    QyPosition *image = xq_mirror_image(position);
    const char *line = find_line(book, image);
    qy_position_free(image);
    return line;
}

/* Each move replaces the choice so far with the chance of its share of the weight so far. */
static QyMove draw_move(const char *line, uint64_t *chance)
{
    QyMove chosen = QY_MOVE_NONE;
    for (int total = 0; *line == ' ';) {
        const QyMove move = qy_move_parse(QY_XIANGQI, line + 1, &line);
        char *end;
        const int weight = (int)strtol(line, &end, 10);
        line = end;
        total += weight;
        if (random_below(chance, total) < weight)
            chosen = move;
    }
    return chosen;
}

QyMove xq_book_move(const QyPosition *position, const Level *level, uint64_t seed)
{
    const char *book = (const char *)(level && level->casual ? xiangqi_wide_book : xiangqi_book);
    uint64_t chance = seed ^ qy_position_key(position);
    const char *line = find_line(book, position),
               *mirrored_line = find_mirrored_line(book, position);
    QyMove move = QY_MOVE_NONE;
    if (mirrored_line && (!line || random_below(&chance, 2))) {
        move = draw_move(mirrored_line, &chance);
        move = qy_xiangqi_move(mirrored(qy_move_from(QY_XIANGQI, move)),
                               mirrored(qy_move_to(QY_XIANGQI, move)));
    } else if (line) {
        move = draw_move(line, &chance);
    }
    /* A game that has come back to a book position must not be led round the same way again. */
    const bool repeats = qy_xiangqi_looming_ruling(position).outcome != QY_UNDECIDED;
    return !repeats && qy_position_refusal(position, move) == QY_ALLOWED ? move : QY_MOVE_NONE;
}
