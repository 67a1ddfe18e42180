#include "report/formats/reproducer/sources.h"

#include "model/kernels.h"
#include "text/text.h"

#include <QFile>
#include <QRegularExpression>

namespace clmemlab {
namespace {

QString withoutComments(std::string_view file)
{
    static const QRegularExpression comment(" *//.*");
    return qText(embeddedSource(file)).remove(comment);
}

// Takes out the functions that neither the rest of it nor `users` name.
QString withoutUnused(QString source, const QString &users)
{
    static const QRegularExpression function(R"(^\w[^\n(#]* (\w+)\([^;{]*\)\n\{\n.*?^\}\n)",
                                             QRegularExpression::MultilineOption
                                                 | QRegularExpression::DotMatchesEverythingOption);
    QList<QRegularExpressionMatch> functions;
    for (const QRegularExpressionMatch &match : function.globalMatch(source))
        functions.prepend(match);
    // A function comes before its callers.
    for (const QRegularExpressionMatch &match : std::as_const(functions)) {
        const QString rest = QString(source).remove(match.capturedStart(), match.capturedLength());
        if (!(rest + users).contains(QRegularExpression("\\b" + match.captured(1) + "\\(")))
            source = rest;
    }
    return source;
}

// Statements share lines, to keep it short.
QString asString(const QString &name, QString source)
{
    constexpr qsizetype width = 110;
    QStringList lines{QString()};
    for (const QString &line : source.remove("\\\n").split('\n', Qt::SkipEmptyParts)) {
        const bool standsAlone = line.startsWith('#');
        const QString more =
            standsAlone ? '\n' + line.simplified() + '\n' : line.simplified() + ' ';
        if (lines.last().size() + more.size() > width)
            lines << QString();
        lines.last() += lines.last().endsWith('\n') && standsAlone ? more.mid(1) : more;
    }
    std::ranges::transform(lines, lines.begin(), cString);
    return QString("static const char %1[] =\n    %2;\n").arg(name, lines.join("\n    "));
}

void addHelper(QString &text, QStringList &done, const QString &name)
{
    static const QRegularExpression inclusion(R"(#include "(\w+)\.c"\n)");
    if (done.contains(name))
        return;
    done << name;
    QFile file(":/reproducer/" + name + ".c");
    file.open(QIODevice::ReadOnly);
    QString source = file.readAll();
    for (const QRegularExpressionMatch &match : inclusion.globalMatch(source))
        addHelper(text, done, match.captured(1));
    text += source.remove(inclusion) + '\n';
}

} // namespace

QString kernelSources(const Statements &statements)
{
    QString macros =
        withoutComments(commonKernelFiles.front()).split('\n').filter("#define PATTERN_").join('\n')
        + '\n';
    QString launched;
    for (const std::string &kernel : statements.kernels)
        launched += ' ' + qText(kernel) + '(';
    QString strings;
    QString allUsed;
    for (const std::string &file : statements.kernelFiles) {
        const QString used = withoutUnused(withoutComments(file), launched);
        allUsed += used;
        strings += asString(sourceName(file), used);
    }
    if (strings.isEmpty())
        return macros;
    const std::string_view common = commonKernelFiles.back();
    return macros
           + asString(sourceName(common), macros + withoutUnused(withoutComments(common), allUsed))
           + strings;
}

QString helperSources(const QStringList &names)
{
    QString text;
    QStringList done;
    for (const QString &name : names)
        addHelper(text, done, name);
    return text;
}

} // namespace clmemlab
