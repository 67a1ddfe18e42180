#include "control/localmachine.h"

#include "control/localworker.h"
#include "host/memory.h"
#include "text/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace clmemlab {
namespace {

Environment environmentWith(const Variant &variant)
{
    Environment environment;
    const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    for (const QString &name : own.keys())
        environment[name.toStdString()] = own.value(name).toStdString();
    for (const std::string &setting : variant) {
        const std::size_t equals = setting.find('=');
        environment[setting.substr(0, equals)] = setting.substr(equals + 1);
    }
    prepareForWorker(environment);
    return environment;
}

class LocalMachine final : public Machine
{
public:
    explicit LocalMachine(SystemRoot root) : m_root(std::move(root)) {}

    [[nodiscard]] Host host() const override
    {
        return {.system = QSysInfo::prettyProductName().toStdString(),
                .kernel = (QSysInfo::kernelType() + ' ' + QSysInfo::kernelVersion()).toStdString(),
                .architecture = QSysInfo::currentCpuArchitecture().toStdString(),
                .memory = memory()};
    }

    [[nodiscard]] HostMemory memory() const override { return hostMemory(m_root); }

    [[nodiscard]] QStringList registeredDrivers() const override
    {
        QStringList libraries;
        for (const std::string &library : clmemlab::registeredDrivers(environmentWith({})))
            libraries << qText(library);
        return libraries;
    }

    [[nodiscard]] std::vector<std::string> driverSwitches(const Variant &variant) const override
    {
        static const QRegularExpression known(
            "^(GPU_(SINGLE_ALLOC_PERCENT|MAX_HEAP_SIZE|MAX_ALLOC_PERCENT|FORCE_64BIT_PTR)"
            "|(NEO_)?(NEOReadDebugKeys|AllowUnrestrictedSize|OverrideMaxMemAllocSizeMb"
            "|ClDeviceGlobalMemSizeAvailablePercent)|CLMEMLAB_(INTEL|QCOM)_LARGE_BUFFERS"
            "|CL_CONFIG_CPU_FORCE_(MAX_MEM_ALLOC|GLOBAL_MEM)_SIZE|POCL_MEMORY_LIMIT|GLIBC_TUNABLES)"
            "$");
        std::vector<std::string> switches;
        for (const auto &[name, value] : environmentWith(variant))
            if (qText(name).contains(known))
                switches.push_back((name + '=').append(value));
        return switches;
    }

    [[nodiscard]] std::vector<SystemGpu>
    gpusBeyond(const std::vector<Device> &devices) const override
    {
        return gpusWithoutOpenCl(devices, m_root);
    }

    [[nodiscard]] QString unwritableCacheFolder() const override
    {
        const QString folder = qEnvironmentVariable(
            "POCL_CACHE_DIR",
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
        const bool writable = QDir().mkpath(folder) && QTemporaryFile(folder + "/clmemlab").open();
        return writable ? QString() : folder;
    }

    [[nodiscard]] std::unique_ptr<WorkerProcess> startWorker(const QString &driver,
                                                             const Variant &variant) const override
    {
        return std::make_unique<LocalWorker>(driver, environmentWith(variant), m_root);
    }

private:
    SystemRoot m_root;
};

} // namespace

MachinePtr localMachine(const SystemRoot &root)
{
    return std::make_shared<LocalMachine>(root);
}

} // namespace clmemlab
