/* Edits to the record, and in a study their undoing. */
#include "play/match_private.h"

enum { DETACHED = -1 };

/* A node and the place among its siblings that it does not have now. */
typedef struct {
    QyNode node;
    int place;
} Placement;

/* Holds the other state of what it touched, so that applying it again reverses it. */
typedef struct {
    GArray *placements; /* in the order in which to apply them */
    QyNode commented;
    char *comment;
    QyNode view;
} Edit;

static void edit_free(gpointer data)
{
    Edit *edit = data;
    g_array_unref(edit->placements);
    g_free(edit->comment);
    g_free(edit);
}

static Edit *begin_edit(QyMatch *match)
{
    if (!match->edits)
        match->edits = g_ptr_array_new_with_free_func(edit_free);
    g_ptr_array_set_size(match->edits, (int)match->edits_done++);
    Edit *edit = g_new0(Edit, 1);
    edit->placements = g_array_new(FALSE, FALSE, sizeof(Placement));
    edit->view = match->view;
    g_ptr_array_add(match->edits, edit);
    return edit;
}

static bool in_tree(const QyMatch *match, QyNode node)
{
    return node != QY_NO_NODE && qy_record_descends_from(match->record, node, QY_ROOT);
}

static void place(QyMatch *match, Edit *edit, QyNode node, int new_place)
{
    const Placement old = {node,
                           in_tree(match, node) ? qy_record_detach(match->record, node) : DETACHED};
    if (new_place != DETACHED)
        qy_record_reattach(match->record, node, new_place);
    g_array_prepend_val(edit->placements, old);
}

static void finish_edit(QyMatch *match, QyNode view)
{
    const QyNode end = qy_record_line_end(match->record, QY_ROOT);
    if (end != match->head) {
        qy_position_free(match->position);
        match->head = end;
        match->position = qy_record_position(match->record, end);
    }
    while (!in_tree(match, view))
        view = qy_record_parent(match->record, view);
    if (view != match->view)
        qy_match_set_view(match, view);
    qy_match_touch(match);
}

static void reverse_edit(QyMatch *match, Edit *edit)
{
    g_autoptr(GArray) placements = edit->placements;
    edit->placements = g_array_new(FALSE, FALSE, sizeof(Placement));
    for (guint i = 0; i < placements->len; i++) {
        const Placement placement = g_array_index(placements, Placement, i);
        place(match, edit, placement.node, placement.place);
    }
    if (edit->commented != QY_NO_NODE) {
        g_autofree char *comment = edit->comment;
        edit->comment = g_strdup(qy_record_comment(match->record, edit->commented));
        qy_record_set_comment(match->record, edit->commented, comment);
    }
    const QyNode view = edit->commented != QY_NO_NODE ? edit->commented : edit->view;
    edit->view = match->view;
    finish_edit(match, view);
}

bool qy_study_undo(QyMatch *match)
{
    reverse_edit(match, g_ptr_array_index(match->edits, --match->edits_done));
    return true;
}

bool qy_study_redo(QyMatch *match)
{
    reverse_edit(match, g_ptr_array_index(match->edits, match->edits_done++));
    return true;
}

static QyNode add_branch(QyMatch *match, QyNode parent, QyMove move)
{
    const Placement absent = {qy_record_append(match->record, parent, move), DETACHED};
    if (match->study)
        g_array_append_val(begin_edit(match)->placements, absent);
    return absent.node;
}

bool qy_study_play(QyMatch *match, QyMove move, GError **error)
{
    QyNode node = qy_record_find_child(match->record, match->view, move);
    const QyRefusal refusal = qy_position_refusal(match->view_position, move);
    if (node == QY_NO_NODE && refusal != QY_ALLOWED)
        return qy_match_refuse(error, QY_MATCH_ERROR_ILLEGAL, qy_refusal_text(refusal));
    match->news = (QyNews){.flags = QY_NEWS_MOVED, .move = move};
    if (node != QY_NO_NODE)
        qy_match_look_at(match, node);
    else
        finish_edit(match, add_branch(match, match->view, move));
    return true;
}

/* A line from where a game stands hangs below a twin of the last move, so as not to be played. */
static QyNode twin_of_head(QyMatch *match)
{
    const QyMove move = qy_record_move(match->record, match->head);
    QyNode node = match->head;
    while ((node = qy_record_next_sibling(match->record, node)) != QY_NO_NODE)
        if (qy_record_move(match->record, node) == move)
            return node;
    return qy_record_append(match->record, qy_record_parent(match->record, match->head), move);
}

QyNode qy_match_add_line(QyMatch *match, QyNode from, const QyMove *moves, int count)
{
    if (!in_tree(match, from) || (!match->study && match->head == QY_ROOT))
        return QY_NO_NODE;
    g_autoptr(QyPosition) position = qy_record_position(match->record, from);
    QyNode node = from;
    bool branched = false;
    for (int i = 0; i < count && qy_position_play(position, moves[i]); i++) {
        if (node == match->head && !match->study)
            node = twin_of_head(match);
        const QyNode child = qy_record_find_child(match->record, node, moves[i]);
        if (child != QY_NO_NODE)
            node = child;
        else if (branched)
            node = qy_record_append(match->record, node, moves[i]);
        else
            node = add_branch(match, node, moves[i]);
        branched |= child == QY_NO_NODE;
    }
    if (branched)
        finish_edit(match, match->view);
    return node == from ? QY_NO_NODE : node;
}

bool qy_match_promote(QyMatch *match, QyNode node)
{
    if (!match->study || !in_tree(match, node) || qy_record_on_main_line(match->record, node))
        return false;
    Edit *edit = begin_edit(match);
    for (; node != QY_ROOT; node = qy_record_parent(match->record, node))
        if (qy_record_previous_sibling(match->record, node) != QY_NO_NODE)
            place(match, edit, node, 0);
    finish_edit(match, match->view);
    return true;
}

bool qy_match_delete(QyMatch *match, QyNode node)
{
    if (!match->study || node == QY_ROOT || !in_tree(match, node))
        return false;
    place(match, begin_edit(match), node, DETACHED);
    finish_edit(match, match->view);
    return true;
}

/* Typing a comment is one edit, however often it is stored. */
static bool continues_comment(const QyMatch *match, QyNode node)
{
    if (match->edits_done == 0 || match->edits_done != match->edits->len)
        return false;
    const Edit *last = g_ptr_array_index(match->edits, match->edits_done - 1);
    return last->commented == node;
}

void qy_match_set_comment(QyMatch *match, QyNode node, const char *comment)
{
    const char *old = qy_record_comment(match->record, node);
    if (g_str_equal(old ? old : "", comment ? comment : ""))
        return;
    if (match->study && !continues_comment(match, node)) {
        Edit *edit = begin_edit(match);
        edit->commented = node;
        edit->comment = g_strdup(old);
    }
    qy_record_set_comment(match->record, node, comment);
    qy_match_touch(match);
}

void qy_match_set_tag(QyMatch *match, const char *name, const char *value)
{
    if (g_strcmp0(qy_record_tag(match->record, name), value) == 0)
        return;
    qy_record_set_tag(match->record, name, value);
    if (match->study)
        qy_match_name_players(match);
    qy_match_touch(match);
}

void qy_match_touch(QyMatch *match)
{
    match->modified = match->study;
    match->news.flags |= QY_NEWS_RECORD;
    qy_match_commit(match);
}

bool qy_match_is_modified(QyMatch *match)
{
    return match->modified;
}

void qy_match_set_modified(QyMatch *match, bool modified)
{
    match->modified = modified;
    qy_match_commit(match);
}
