#pragma once

#include "host/card.h"

namespace clmemlab {

// Asks i915 or xe, whichever drives the card with this folder in sysfs, how much of its memory is
// in use. To an ordinary user, i915 and older versions of xe say that none is, which is no answer.
std::function<std::optional<CardUse>()> intelGpuCounter(const std::filesystem::path &card,
                                                        const SystemRoot &root);

} // namespace clmemlab
