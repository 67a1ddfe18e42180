#pragma once

#include "model/device.h"

#include <QString>

namespace clmemlab {

// The devices in clinfo's output: plain, --raw, --json or AMD's own, also as forums quote it.
std::vector<Device> readClinfo(const QString &text);

} // namespace clmemlab
