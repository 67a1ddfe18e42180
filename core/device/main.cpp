// clmemlab-worker: the only process that loads an OpenCL driver. See docs/architecture.md.
#include "worker/server.h"

#include <iostream>

// Its one argument is the folder that holds the machine's sys and dev.
int main(int argc, char **argv)
{
    if (clmemlab::isTerminal(clmemlab::StandardStream::Input)) {
        std::cerr << "clmemlab-worker is started by clmemlab, and has no use on its own.\n";
        return 2;
    }
    const clmemlab::Clock clock;
    clmemlab::Server(clmemlab::becomeWorker(), argc > 1 ? argv[1] : clmemlab::realRoot(), clock)
        .serve();
}
