#pragma once

#include "analysis/findings.h"
#include "report/page.h"
#include "report/sections/moving.h"

namespace clmemlab {

// Paragraphs, tables and findings. Every string stays text.
QString toMarkdown(const Page &page);
// Ready to paste into a tracker: expected, actual, environment, the command, and the tables.
QString markdownReport(const Run &run, std::optional<Focus> focus = {}, Bytes moved = usualMove);
// For a shell. With a subject, only that part of the run.
QString repeatCommand(const Run &run, const Trial &trial,
                      const std::optional<Subject> &subject = {});

} // namespace clmemlab
