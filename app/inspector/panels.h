#pragma once

#include "inspect/records.h"
#include "inspector/regiontools.h"

namespace clmemlab {

// The tabs below the memory, one file each.

// The bytes at the cursor as every type.
QWidget *cursorPanel(Source &source, MemoryView &view, const Navigator &navigator);
// Minimum, maximum, mean and a plot.
QWidget *figuresPanel(const RegionTools &tools);
// Fill, load and save.
QWidget *contentsPanel(const RegionTools &tools);
// Runs the user's kernel.
QWidget *kernelPanel(const RegionTools &tools);
// Takes a struct's declaration. One that is given is shown at once.
QWidget *structPanel(FormatBar &format, Bytes pointerSize, const QString &declaration);

} // namespace clmemlab
