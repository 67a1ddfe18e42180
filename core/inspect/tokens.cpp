#include "inspect/tokens.h"

#include <QHash>
#include <QRegularExpression>

namespace clmemlab {

std::vector<Token> tokensOf(const QString &source)
{
    constexpr std::size_t longestDefinition = 16;
    static const QRegularExpression piece(
        R"(//[^\n]*|/\*(?s:.*?)\*/|#[ \t]*define[ \t]+(\w+)[ \t]+([^\n]*)|#[^\n]*|[\s\x{feff}]+|(\w+|.))",
        QRegularExpression::UseUnicodePropertiesOption);
    QHash<QString, std::vector<Token>> definitions;
    std::vector<Token> tokens;
    Token place;
    const auto expand = [&](const QString &word, std::vector<Token> &into) {
        for (const Token &token : definitions.value(word, {Token{word}}))
            into.push_back({token.text, place.line, place.column});
    };
    for (const auto &match : piece.globalMatch(source)) {
        if (match.hasCaptured(3))
            expand(match.captured(3), tokens);
        if (match.hasCaptured(1)) {
            std::vector<Token> value;
            for (const Token &token : tokensOf(match.captured(2).remove('#')))
                if (!token.text.isEmpty() && value.size() < longestDefinition)
                    expand(token.text, value);
            definitions[match.captured(1)] = value;
        }
        for (const QChar character : match.capturedView())
            place = character == '\n' ? Token{{}, place.line + 1}
                                      : Token{{}, place.line, place.column + 1};
    }
    tokens.push_back(place);
    return tokens;
}

} // namespace clmemlab
