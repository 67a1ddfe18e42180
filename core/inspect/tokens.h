#pragma once

#include <QString>
#include <vector>

namespace clmemlab {

struct Token
{
    QString text{}; // empty at the end
    int line = 1;
    int column = 1;
};

// The words, numbers and signs of a piece of C. Comments and directives are left out, and a name
// that #define gave a value is replaced by it.
std::vector<Token> tokensOf(const QString &source);

} // namespace clmemlab
