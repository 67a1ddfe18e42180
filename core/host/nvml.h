#pragma once

#include "model/bytes.h"

#include <optional>
#include <string>

namespace clmemlab {

// One card as NVIDIA's management library sees it. The library comes with the driver, so it is
// loaded at run time, and stays loaded for the life of the worker.
class Nvml
{
public:
    static std::optional<Nvml> open(const std::string &pciAddress);

    [[nodiscard]] std::optional<Bytes> freeMemory() const;
    // No display and no process on it. Ask before making a context, which counts as a process.
    [[nodiscard]] bool isIdle() const;

private:
    template <typename... Arguments>
    bool call(const char *function, Arguments... arguments) const;

    void *m_library = nullptr;
    void *m_card = nullptr;
};

} // namespace clmemlab
