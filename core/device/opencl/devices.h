#pragma once

#include "lab/driver.h"
#include "lab/link.h"

// The devices of the drivers that the ICD loader has been pointed at. Failures throw.
namespace clmemlab::opencl {

std::vector<Device> listDevices(Link &link, const SystemRoot &root);

// `index` is a place in that list. `link` must outlive what this returns.
DeviceAccess accessDevice(std::size_t index, Link &link, const SystemRoot &root);

} // namespace clmemlab::opencl
