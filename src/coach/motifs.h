/* The fixed words for what a claim rests on, and what a teacher says of each. */
#ifndef QIYUAN_COACH_MOTIFS_H
#define QIYUAN_COACH_MOTIFS_H

#include "coach/judge.h"

/* "hanging" or "rib-file", never translated; NULL for no reason. */
const char *qy_claim_motif(const QyClaim *claim);

/* Those of qy_explanation(), with the names of mates, joined by commas. It may be empty. */
char *qy_judgement_motifs(const QyJudgement *judgement);

/* What a theme's move does, with the {names} still to fill; NULL for no theme. */
const char *qy_theme_text(QyTheme theme);

/* What to work on after such a fault, or NULL. Related motifs share one sentence. */
const char *qy_claim_advice(QyGame game, const QyClaim *claim);

/* The id of the lesson that goes with that advice. */
const char *qy_claim_lesson(QyGame game, const QyClaim *claim);

#endif
