#pragma once

#include "model/device.h"

namespace clmemlab {

// What `clmemlab devices --json` prints.
std::string toDeviceListJson(const std::vector<Device> &devices,
                             const std::vector<std::string> &problems);

} // namespace clmemlab
