#pragma once

#include "report/page.h"

namespace clmemlab {

struct Term
{
    Text name{};
    Text meaning{};
};

// Each word on a page that OpenCL itself does not explain.
std::vector<Term> termsOn(const Page &page);
std::vector<Term> inspectorTerms();

} // namespace clmemlab
