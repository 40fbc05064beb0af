/* The pictorial pieces, for players who do not read the characters. */
#include "board/parts.h"

/* In a square of 100: Move, Line and Curve as in SVG, and O for a circle's centre and radius. */
static const char *const OUTLINES[] = {
    [QY_GENERAL] = "M22 66 L14 33 L34 48 L50 23 L66 48 L86 33 L78 66 "
                   "M23 70 L77 70 L77 77 C77 79 76 80 74 80 L26 80 C24 80 23 79 23 77 "
                   "O50 15.5 6 O11.5 26.5 5 O88.5 26.5 5 M50 46 L55.5 54 L50 62 L44.5 54",
    [QY_ADVISOR] = "M50 11 C59 18 70 21 81 21 C83 52 75 76 50 91 C25 76 17 52 19 21 "
                   "C30 21 41 18 50 11 "
                   "M50 28 C52 41 56 45 67 48 C56 51 52 56 50 71 C48 56 44 51 33 48 "
                   "C44 45 48 41 50 28",
    [QY_ELEPHANT] = "M50 19 C57 19 62 22 65 27 C67 34 67 44 64 51 C61 56 58 59 57 65 "
                    "C56 72 56 79 60 81 C62 82 64 81 66 79 L71 84 C67 90 60 92 54 89 "
                    "C45 85 44 74 43 65 C42 59 39 56 36 51 C33 44 33 34 35 27 C38 22 43 19 50 19 "
                    "M68 24 C76 16 91 20 93 34 C95 47 86 61 76 64 C72 62 69 58 67.5 53 "
                    "C71 44 71 33 68 24 "
                    "M32 24 C24 16 9 20 7 34 C5 47 14 61 24 64 C28 62 31 58 32.5 53 "
                    "C29 44 29 33 32 24 "
                    "M36 57 L40 63 C38 70 34 75 27 77 C31 71 34 64 36 57 "
                    "M64 57 L60 63 C62 69 66 73 73 75 C69 70 66 64 64 57 O42 41 2.8 O58 41 2.8",
    [QY_HORSE] = "M29 84 C29 70 42 64 46 50 C41 54 35 54 31 57 C28 60 26 63 22 62 "
                 "C17 61 13 57 14 52 C19 44 24 35 29 28 C31 25 34 23 36 22 L36 10 L45 18 L50 10 "
                 "L54 19 C74 24 82 50 77 84 O35.5 35 3 "
                 "M55 27 C68 35 73 54 71 76 L68 76 C69 56 66 39 55 27",
    [QY_CHARIOT] = "M26 16 L36 16 L36 24 L45 24 L45 16 L55 16 L55 24 L64 24 L64 16 L74 16 L74 31 "
                   "L67 37 L33 37 L26 31 M34 40.5 L66 40.5 L68.5 70 L56 70 L56 58 "
                   "C56 50 44 50 44 58 L44 70 L31.5 70 "
                   "M29 73.5 L71 73.5 L76 78 L76 84 L24 84 L24 78",
    [QY_CANNON] = "M74 22 L78 17 L88 35 L82 37 L62 50 C54 38 33 39 27 56 L26 61 "
                  "C18 60 14 54 14 52 C9 54 6 47 11 45 C11 39 16 35 22 34 "
                  "M27 66 C27 70 29 74 31 77 L19 80 L14 73 "
                  "O47 65 17.5 O47 65 13 O47 65 3.4 "
                  "M45.7 52 L48.3 52 L48.3 61.8 L45.7 61.8 M45.7 68.2 L48.3 68.2 L48.3 78 L45.7 78 "
                  "M34 63.7 L43.8 63.7 L43.8 66.3 L34 66.3 M50.2 63.7 L60 63.7 L60 66.3 L50.2 66.3",
    [QY_SOLDIER] = "O50 27 13 M38 42.5 L62 42.5 C66 42.5 66 49 62 49 L57 49 C57 60 62 67 68 72 "
                   "L32 72 C38 67 43 60 43 49 L38 49 C34 49 34 42.5 38 42.5 "
                   "M31 75 L69 75 C73 75 74 79 74 83 L26 83 C26 79 27 75 31 75"};

void qy_path_picture(cairo_t *cr, QyKind kind, double size, QySpot centre)
{
    cairo_save(cr);
    cairo_translate(cr, centre.x - size / 2, centre.y - size / 2);
    cairo_scale(cr, size / 100, size / 100);
    for (const char *next = OUTLINES[kind]; *next != '\0';) {
        const char command = *next++;
        const int count = command == 'C' ? 6 : command == 'O' ? 3 : command == ' ' ? 0 : 2;
        double n[6] = {0};
        for (int i = 0; i < count; i++)
            n[i] = g_ascii_strtod(next, (char **)&next);
        if (command == 'M')
            cairo_move_to(cr, n[0], n[1]);
        else if (command == 'L')
            cairo_line_to(cr, n[0], n[1]);
        else if (command == 'C')
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        else if (command == 'O')
            qy_path_circle(cr, (QySpot){n[0], n[1]}, n[2]);
    }
    cairo_restore(cr);
}
