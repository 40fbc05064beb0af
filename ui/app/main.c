#include "app/application.h"

int main(int argc, char **argv)
{
    return qy_application_run(argc, argv);
}
