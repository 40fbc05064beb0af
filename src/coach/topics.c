#include "coach/topics.h"

#include "coach/motifs.h"
#include "coach/review.h"

/* A piece given away in a lost game costs no chance, but is still a habit to mend. */
static const double COST_OF_A_GRADE = 0.05;

typedef struct {
    QyTopic topic;
    double cost, worst;
} Tally;

static void add_fault(GArray *tallies, QyGame game, QyNode node, const QyClaim *claim, double cost)
{
    const char *sentence = qy_claim_advice(game, claim);
    if (!sentence)
        return;
    guint at = 0;
    while (at < tallies->len &&
           !g_str_equal(g_array_index(tallies, Tally, at).topic.sentence, sentence))
        at++;
    g_array_set_size(tallies, MAX(tallies->len, at + 1));
    Tally *tally = &g_array_index(tallies, Tally, at);
    tally->cost += cost;
    tally->topic.moves++;
    if (cost > tally->worst) {
        tally->worst = cost;
        tally->topic = (QyTopic){qy_claim_motif(claim), sentence, qy_claim_lesson(game, claim),
                                 node, tally->topic.moves};
    }
}

static int costliest_first(gconstpointer a, gconstpointer b)
{
    const Tally *first = a, *second = b;
    return (first->cost < second->cost) - (first->cost > second->cost);
}

int qy_review_topics(const QyRecord *record, QyNode end, QySide side, QyTopic topics[QY_MAX_TOPICS])
{
    g_auto(QyReviewSummary) summary;
    qy_review_summarize(&summary, record, end);
    g_autoptr(GArray) tallies = g_array_new(FALSE, TRUE, sizeof(Tally));
    for (guint i = 0; i < summary.ratings->len; i++) {
        const QyRating *rating = &g_array_index(summary.ratings, QyRating, i);
        QyJudgement judgement;
        if (rating->mover != side || rating->verdict < QY_VERDICT_INACCURACY ||
            !qy_review_load(record, rating->node, &judgement))
            continue;
        const double cost = MAX(rating->best_chance - rating->chance, 0) +
                            COST_OF_A_GRADE * (rating->verdict - QY_VERDICT_GOOD);
        const bool has_aside = judgement.aside.kind != QY_CLAIM_NONE;
        add_fault(tallies, qy_record_game(record), rating->node,
                  has_aside ? &judgement.aside : &judgement.claim, cost);
    }
    g_array_sort(tallies, costliest_first);
    const int count = MIN((int)tallies->len, QY_MAX_TOPICS);
    for (int i = 0; i < count; i++)
        topics[i] = g_array_index(tallies, Tally, i).topic;
    return count;
}
