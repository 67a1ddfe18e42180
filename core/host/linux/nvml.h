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
    // Nothing for a card that MIG has divided, because its address stands for all of the parts.
    static std::optional<Nvml> open(const std::string &pciAddress);

    [[nodiscard]] std::optional<Bytes> freeMemory() const;
    // No display and no process on it. Ask before making a context, which counts as a process.
    [[nodiscard]] bool isIdle() const;

private:
    struct Memory
    {
        Bytes free{};
        Bytes used{};
    };

    [[nodiscard]] std::optional<Memory> memory() const;
    [[nodiscard]] bool hasNoProcess(const std::string &kind) const;
    template <typename... Arguments>
    bool call(const char *function, Arguments... arguments) const;

    void *m_library = nullptr;
    void *m_card = nullptr;
};

} // namespace clmemlab
