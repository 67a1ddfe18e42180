// A driver that takes the process down as soon as it is loaded.
#include <cstdio>
#include <cstdlib>

namespace {

[[gnu::constructor]] void abortOnLoad()
{
    std::puts("this driver is broken");
    std::abort();
}

} // namespace
