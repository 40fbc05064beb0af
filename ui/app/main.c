#include "app/application.h"

int main(int argc, char **argv)
{
    return argc > 0 ? qy_application_run(argv) : 1;
}
