#pragma once

#include "model/device.h"

#include <QStringList>

namespace clmemlab {

struct Listed
{
    std::vector<Device> devices{};
    QStringList leftOut{}; // devices that have only one of the two sizes, or one that is not clear
    bool hasNoPlatform = false;
};

// The devices in clinfo's output: plain, --raw, --json or AMD's own, also as forums quote it and as
// programs write it into their logs.
Listed readClinfo(const QString &text);

} // namespace clmemlab
