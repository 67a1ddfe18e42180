#include "support/support.h"

#include <QDir>
#include <QSaveFile>
#include <QSignalSpy>

namespace clmemlab {
namespace {

constexpr int patience = 300'000;

Variables poclVariables(const QByteArray &quirks)
{
    return {{"OCL_ICD_VENDORS", POCL_VENDORS},
            {"OPENCL_LAYERS", quirks.isEmpty() ? "" : QUIRKS_LAYER},
            {"QUIRKS", quirks}};
}

void setVariables(const Variables &variables)
{
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (value.isEmpty())
            qunsetenv(name);
        else
            qputenv(name, value);
    }
}

template <typename T>
T required(const T *found, const std::string &what)
{
    return found ? *found : throw std::runtime_error("there is no " + what);
}

} // namespace

ScopedEnvironment::ScopedEnvironment(const Variables &variables)
{
    for (const QByteArray &name : variables.keys())
        m_before[name] = qgetenv(name);
    setVariables(variables);
}

ScopedEnvironment::~ScopedEnvironment()
{
    setVariables(m_before);
}

ScopedEnvironment onPocl(const QByteArray &quirks)
{
    return ScopedEnvironment(poclVariables(quirks));
}

void addDriverRows(bool withDebians)
{
    QTest::addColumn<QByteArray>("quirks");
    QTest::addColumn<QByteArray>("prefixVariable");
    if (withDebians) {
        QTest::newRow("PoCL") << QByteArray() << QByteArray();
        QTest::newRow("PoCL with kernels for a GPU")
            << QByteArray("gpu nvml global=16G") << QByteArray();
    }
    QTest::newRow("PoCL 7") << QByteArray() << QByteArray("CLMEMLAB_POCL7_PREFIX");
    QTest::newRow("Intel CPU") << QByteArray() << QByteArray("CLMEMLAB_INTEL_PREFIX");
}

std::unique_ptr<ScopedEnvironment> onDriverOfRow()
{
    QFETCH(const QByteArray, quirks);
    QFETCH(const QByteArray, prefixVariable);
    if (prefixVariable.isEmpty())
        return std::make_unique<ScopedEnvironment>(poclVariables(quirks));
    const QByteArray prefix = qgetenv(prefixVariable);
    const Variables conda{{"OCL_ICD_VENDORS", prefix + "/etc/OpenCL/vendors"},
                          {"LD_LIBRARY_PATH", prefix + "/lib"}};
    return prefix.isEmpty() ? nullptr : std::make_unique<ScopedEnvironment>(conda);
}

ScopedEnvironment onOclgrind()
{
    return ScopedEnvironment({{"OCL_ICD_VENDORS", "/usr/lib/oclgrind/liboclgrind-rt-icd.so"},
                              {"OCLGRIND_DATA_RACES", "1"}});
}

QString brokenDriver()
{
    return BROKEN_DRIVER;
}

void Folder::write(const QString &name, const QByteArray &content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    QSaveFile file(path(name));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size()
            && file.commit());
}

QByteArray Folder::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList Folder::names() const
{
    return QDir(path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

Inventory takeInventory(const SystemRoot &root)
{
    const Survey survey(Plan().timeout, localMachine(root));
    QSignalSpy(&survey, &Survey::finished).wait(patience);
    return survey.inventory();
}

std::unique_ptr<Supervisor> startRun(const Plan &plan, const SystemRoot &root)
{
    const MachinePtr machine = localMachine(root);
    return std::make_unique<Supervisor>(newRun(plan, {}, *machine), machine,
                                        std::vector{takeInventory(root).targets.at(0)}, nullptr);
}

const Trial &finishRun(Supervisor &supervisor)
{
    if (!QSignalSpy(&supervisor, &Supervisor::finished).wait(patience))
        throw std::runtime_error("the run did not finish");
    return supervisor.run().trials.at(0);
}

Trial measure(const Plan &plan)
{
    return finishRun(*startRun(plan));
}

Run measureRun(const Plan &plan)
{
    const auto supervisor = startRun(plan);
    finishRun(*supervisor);
    return supervisor->run();
}

Trial measureQuirk(const QByteArray &quirks, const Plan &plan)
{
    const auto pocl = onPocl(quirks);
    return measure(plan);
}

Plan planFor(std::vector<std::string> experiments, Bytes budget, std::vector<MemoryKind> kinds)
{
    return {.experiments = std::move(experiments), .kinds = std::move(kinds), .budget = budget};
}

Sample sampleIn(const Trial &trial, const char *experiment, const char *metric, MemoryKind kind)
{
    return required(findSample(trial, {experiment, metric}, kind), metric);
}

Sample limitIn(const Trial &trial, const char *experiment, MemoryKind kind)
{
    return sampleIn(trial, experiment, "verified_bytes", kind);
}

Outcome endOf(const Trial &trial, const Sample &limit)
{
    return required(causeOf(trial, limit), "cause").outcome;
}

Finding findingIn(const Trial &trial, FindingId id)
{
    const auto findings = findingsOf(trial);
    const auto found = std::ranges::find(findings, id, &Finding::id);
    return required(found == findings.end() ? nullptr : &*found, std::string(nameOf(id)));
}

Bytes sizeIn(const Sample &sample)
{
    return wholeBytes(sample.value.value_or(0));
}

QString findingNames(const Trial &trial)
{
    QStringList names;
    for (const Finding &finding : findingsOf(trial))
        names << qText(nameOf(finding.id));
    names.removeDuplicates();
    return names.join(' ');
}

bool isAlive(qint64 process)
{
    const QString stat = qText(readText(QString("/proc/%1/stat").arg(process).toStdString()));
    return !stat.isEmpty() && !stat.contains(") Z ");
}

QList<qint64> workersOf(qint64 parent)
{
    QList<qint64> workers;
    for (const auto &process : entriesOf("/proc")) {
        const QStringList stat = qText(readText(process / "stat")).split(' ');
        if (stat.value(1) == "(clmemlab-worker)" && stat.value(2) != "Z"
            && stat.value(3).toLongLong() == parent)
            workers << stat.first().toLongLong();
    }
    return workers;
}

QString programPath()
{
    return QCoreApplication::applicationDirPath() + "/clmemlab";
}

Finished waitForExit(QProcess &process)
{
    const bool exited =
        process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QStringList words(const QString &line)
{
    return QProcess::splitCommand(line);
}

QString dataFile(const QString &name)
{
    return DATA_FOLDER "/" + name;
}

QByteArray contentOfFile(const QString &path)
{
    return QByteArray::fromStdString(readText(path.toStdString()));
}

Finished runProgram(const QStringList &arguments, const QStringList &wrapper)
{
    const QStringList words = wrapper + QStringList{programPath()} + arguments;
    QProcess process;
    process.start(words.first(), words.mid(1));
    return waitForExit(process);
}

} // namespace clmemlab
