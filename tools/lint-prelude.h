/* Read by clang-tidy before each file. GLib defines five inline functions for each of the hundreds
 * of types in GIO and GTK, and checking their bodies anew for every file takes half the time.
 * Declarations do as well. */
#if __has_include(<glib.h>)
#include <glib.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses */
#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
    typedef Type *Type##_autoptr;                                                                  \
    typedef GList *Type##_listautoptr;                                                             \
    typedef GSList *Type##_slistautoptr;                                                           \
    void glib_autoptr_cleanup_##Type(void *), glib_listautoptr_cleanup_##Type(void *),             \
        glib_slistautoptr_cleanup_##Type(void *);
/* NOLINTEND(bugprone-macro-parentheses) */
#endif
