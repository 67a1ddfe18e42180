#include "report/formats/reproducer/statements.h"

#include "model/kernels.h"
#include "model/operationlog.h"
#include "text/text.h"

namespace clmemlab {
namespace {

QString number(std::uint64_t value)
{
    return QString::number(value) + (value > std::numeric_limits<std::int32_t>::max() ? "ULL" : "");
}

// A number in a loop over `i`.
template <typename T>
QString advancing(T start, T advance)
{
    if (advance == 0)
        return number(start);
    const bool falls = advance > std::numeric_limits<T>::max() / 2;
    const T amount = falls ? T{} - advance : advance;
    return number(start) + (falls ? " - i" : " + i")
           + (amount == 1 ? QString() : " * " + number(amount));
}

// Writes one operation, and notes what it needs.
class Writer
{
public:
    Writer(Statements &statements, const Operation &operation)
        : m_statements(&statements), m_operation(&operation),
          m_region(advancing(operation.region, operation.advance.region)),
          m_other(advancing(operation.other, operation.advance.other)),
          m_offset(advancing(operation.range.offset.count, operation.advance.offset)),
          m_size(number(operation.range.size.count)),
          m_value(advancing(operation.value, operation.advance.value))
    {}

    QString statement()
    {
        switch (m_operation->action) {
        case Action::Create: return creation();
        case Action::Release: return call("release", {m_region});
        case Action::Fill: return call(proving("fill"), {m_region, m_offset, m_size, m_value});
        case Action::Check: return call(proving("check"), {m_region, m_offset, m_size, m_value});
        case Action::Witness: return onWindows("witness");
        case Action::Probe:
            return QStringList{onWindows(proving("fill")), onWindows(proving("check")),
                               onWindows("witness")}
                .join(", ");
        case Action::Read: return call("readRegion", {m_region, m_offset, m_size, host(m_other)});
        case Action::Write: return call("writeRegion", {m_region, m_offset, m_size, host(m_other)});
        case Action::FillWord: return call("fillWord", {m_region, m_offset, m_size, m_value});
        case Action::CheckWord: return call("checkWord", {m_region, m_offset, m_size, m_value});
        case Action::Copy: return call("copy", {m_region, m_other, m_offset, m_size});
        case Action::SubBuffer: return call("subBuffer", {m_region, m_other, m_offset, m_size});
        case Action::Map: return call("map", {m_region, m_offset, m_size, m_value});
        case Action::Unmap: return call("unmap", {m_region});
        case Action::Launch: return launch(m_operation->launch.value_or(KernelCall{}));
        case Action::HostFill: return call("fillBytes", {host(m_other), m_offset, m_size, m_value});
        case Action::HostCheck:
            return call("checkBytes",
                        {cString("the host"), host(m_other), m_offset, m_size, m_value});
        case Action::HostCopy:
            return QString("memcpy(%1, %2, %3)").arg(host(m_other), host(m_region), m_size);
        case Action::HostRamp:
            return call("ramp", {words(), m_size, number(m_operation->stride.count), rampStart(),
                                 number(m_operation->step)});
        case Action::HostSum:
            return call("checkSum", {words(), m_size, number(m_operation->stride.count), m_value});
        }
        return {};
    }

private:
    QString call(const QString &helper, const QStringList &arguments)
    {
        m_statements->helpers << helper;
        return helper + '(' + arguments.join(", ") + ')';
    }

    QString host(const QString &region) { return call("host", {region}); }
    QString words() { return host(m_other) + " + " + m_offset; }

    [[nodiscard]] QString rampStart() const
    {
        return m_operation->region == 0
                   ? m_value
                   : QString("(size_t)region[%1].svm + %2").arg(m_region, m_value);
    }

    QString onWindows(const QString &helper)
    {
        m_statements->helpers << helper;
        return call("onWindows", {helper, m_region, m_value});
    }

    // The helper and the kernel have the same name.
    QString proving(const std::string &kernel)
    {
        m_statements->kernelFiles.emplace(proofFile);
        m_statements->kernels.insert(kernel);
        if (kernel == "check")
            m_statements->kernels.insert("peek");
        return qText(kernel);
    }

    QString creation()
    {
        const MemoryKind kind = m_operation->kind.value_or(MemoryKind::Buffer);
        const KindFacts facts = factsOf(kind);
        m_statements->usesSvm |= isSvm(kind);
        m_statements->largestRegion =
            std::max(m_statements->largestRegion, m_operation->range.size);
        const QString pointer =
            facts.overPages ? call("alignedPages", {m_region, m_size, m_value}) : "NULL";
        const QString flags =
            (facts.flagName.empty() ? "0" : qText(facts.flagName)) + m_statements->extraFlags;
        if (isPlainHostMemory(kind))
            return call("useHostMemory", {m_region, m_size, pointer});
        return isSvm(kind) ? call("createSvm", {m_region, m_size, flags})
                           : call("createBuffer", {m_region, m_size, flags, pointer});
    }

    QString launch(const KernelCall &launch)
    {
        m_statements->kernelFiles.insert(launch.file);
        m_statements->kernels.insert(launch.name);
        QString kernel = QString("kernelOf(%1, %2, %3)")
                             .arg(sourceName(launch.file),
                                  cString(qText(launch.options) + m_statements->extraOptions),
                                  cString(qText(launch.name)));
        if (!launch.reached.empty()) {
            QStringList regions;
            std::ranges::transform(launch.reached, std::back_inserter(regions), number);
            kernel = call("reaching", {kernel, "(int[]){" + regions.join(", ") + ", 0}"});
        }
        QString arguments;
        for (const auto &[region, value, wide] : launch.arguments)
            arguments += QString("{%1, %2, %3}, ")
                             .arg(number(region),
                                  region != 0 ? "0"
                                  : wide      ? "8"
                                              : "4",
                                  number(value));
        return call("launch", {kernel, number(launch.groups), number(launch.groupSize),
                               "(Argument[]){" + arguments + "{0}}"});
    }

    Statements *m_statements;
    const Operation *m_operation;
    QString m_region;
    QString m_other;
    QString m_offset;
    QString m_size;
    QString m_value;
};

} // namespace

QString cString(const QString &text)
{
    QString literal;
    for (const char byte : text.toUtf8()) {
        if (byte == '\n')
            literal += "\\n";
        else if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?')
            literal += byte;
        else if (byte == '?')
            literal += "\\?";
        else
            literal += QString("\\%1").arg(static_cast<uchar>(byte), 3, 8, QChar('0'));
    }
    return '"' + literal + '"';
}

QString sourceName(std::string_view file)
{
    return qText(file).replace('.', '_');
}

void Statements::add(const std::vector<Loop> &loops)
{
    for (const Loop &loop : loops) {
        if (loop.times > 1)
            lines << QString("for (size_t i = 0; i < %1; ++i) {").arg(loop.times);
        for (const Operation &operation : loop.body) {
            lines << (loop.times > 1 ? "    " : "") + Writer(*this, operation).statement() + ';';
            for (const Operation &end : {operation, advanced(operation, loop.times - 1)}) {
                lastRegion = std::max(lastRegion, end.region);
                const bool isOnHost = end.action == Action::Read || end.action == Action::Write
                                      || end.action == Action::HostFill
                                      || end.action == Action::HostCheck
                                      || end.action == Action::HostCopy;
                if (isOnHost)
                    hostSize = std::max(hostSize, end.range.size);
                if (end.stride > 0_B && end.other == 0)
                    hostSize = std::max(hostSize, end.range.end());
            }
        }
        if (loop.times > 1)
            lines << "}";
    }
}

} // namespace clmemlab
