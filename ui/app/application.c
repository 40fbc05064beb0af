#include "app/application.h"

#include <adwaita.h>

#include "base/i18n.h"

int qy_application_run(int argc, char **argv)
{
    qy_i18n_init(NULL);
    g_autoptr(AdwApplication) application =
        adw_application_new(QY_APPLICATION_ID, G_APPLICATION_DEFAULT_FLAGS);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
