#include "course/puzzle_bank.h"

#include <stdlib.h>

#include "games/game.h"

enum { ENOUGH_FOR_A_THEME = 8 };

GResource *qy_puzzles_get_resource(void);

char **qy_puzzle_file_lines(const char *name)
{
    g_autofree char *path = g_strdup_printf("/puzzles/%s.txt", name);
    g_autoptr(GBytes) bytes = g_resource_lookup_data(qy_puzzles_get_resource(), path, 0, NULL);
    g_auto(GStrv) lines = g_strsplit_set(g_bytes_get_data(bytes, NULL), "\r\n", 0);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **line = lines; *line; line++)
        if (**line != '\0' && **line != '#')
            g_strv_builder_add(kept, *line);
    return g_strv_builder_end(kept);
}

static void load(QyPuzzleBank *bank, QyGame game)
{
    g_autofree char **lines = qy_puzzle_file_lines(qy_game_id(game));
    bank->count = (int)g_strv_length(lines);
    QyBankEntry *entries = g_new(QyBankEntry, (gsize)bank->count);
    int counts[QY_PUZZLE_THEMES] = {0};
    for (int i = 0; i < bank->count; i++) {
        g_auto(GStrv) fields = g_strsplit(lines[i], "|", 0);
        entries[i] = (QyBankEntry){.rating = (int)strtol(fields[QY_PUZZLE_RATING_AT], NULL, 10),
                                   .themes = qy_themes_from_text(fields[QY_PUZZLE_THEMES_AT]),
                                   .text = lines[i]};
        qy_puzzle_id_of(fields[QY_PUZZLE_POSITION_AT], entries[i].id);
        for (QyThemeSet rest = entries[i].themes; rest != 0; rest &= rest - 1)
            if (++counts[qy_first_theme(rest)] == ENOUGH_FOR_A_THEME)
                bank->themes |= qy_theme_bit(qy_first_theme(rest));
    }
    bank->entries = entries;
}

const QyPuzzleBank *qy_puzzle_bank(QyGame game)
{
    static QyPuzzleBank banks[QY_GAMES];
    static gsize loaded[QY_GAMES];
    if (g_once_init_enter(&loaded[game])) {
        load(&banks[game], game);
        g_once_init_leave(&loaded[game], 1);
    }
    return &banks[game];
}
