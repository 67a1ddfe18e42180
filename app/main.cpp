#include "cli/commands.h"

int main(int argc, char **argv)
{
    return static_cast<int>(clmemlab::runCommandLine({argv, static_cast<std::size_t>(argc)}));
}
