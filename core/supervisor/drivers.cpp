#include "supervisor/drivers.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace clmemlab {
namespace {

QString libraryIn(const QString &icdFile)
{
    QFile file(icdFile);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readLine(4096)).trimmed()
                                          : QString();
}

} // namespace

// ocl-icd takes OCL_ICD_VENDORS as a folder, an .icd file or a library, and has
// OPENCL_VENDOR_PATH; Khronos' loader adds the libraries in OCL_ICD_FILENAMES.
QStringList installedDrivers(const QProcessEnvironment &environment)
{
    QStringList libraries = environment.value("OCL_ICD_FILENAMES").split(':');
    const QString usual = environment.value("OPENCL_VENDOR_PATH");
    const QDir vendors(usual.isEmpty() ? "/etc/OpenCL/vendors" : usual);
    const QString chosen = environment.value("OCL_ICD_VENDORS");

    if (chosen.isEmpty() || QFileInfo(chosen).isDir()) {
        for (const QFileInfo &file : (chosen.isEmpty() ? vendors : QDir(chosen))
                                         .entryInfoList({"*.icd"}, QDir::Files, QDir::Name))
            libraries << libraryIn(file.filePath());
    } else if (chosen.endsWith(".icd")) {
        libraries << libraryIn(vendors.exists(chosen) ? vendors.filePath(chosen) : chosen);
    } else {
        libraries << chosen;
    }
    libraries.removeAll(QString());
    libraries.removeDuplicates();
    return libraries;
}

QProcessEnvironment workerEnvironment(const Variant &variant, const QString &vendorsFolder)
{
    QProcessEnvironment inherited = QProcessEnvironment::systemEnvironment();
    for (const std::string &setting : variant) {
        const QString text = QString::fromStdString(setting);
        inherited.insert(text.section('=', 0, 0), text.section('=', 1));
    }
    if (!vendorsFolder.isEmpty()) {
        inherited.remove("OCL_ICD_FILENAMES");
        // CUDA's loader, and older ones from ROCm and Khronos, put no slash before the file's name.
        inherited.insert("OCL_ICD_VENDORS", vendorsFolder + '/');
    }
    // On a CPU device page faults dominate a search; huge pages make them five times cheaper.
    const QString tunables = inherited.value("GLIBC_TUNABLES");
    if (!tunables.contains("glibc.malloc.hugetlb"))
        inherited.insert("GLIBC_TUNABLES", (tunables.isEmpty() ? tunables : tunables + ':')
                                               + "glibc.malloc.hugetlb=1");
    return inherited;
}

std::vector<std::string> driverSwitches(const QProcessEnvironment &environment)
{
    static const QRegularExpression switches(
        "^(GPU_(SINGLE_ALLOC_PERCENT|MAX_HEAP_SIZE|MAX_ALLOC_PERCENT|FORCE_64BIT_PTR)"
        "|(NEO_)?(NEOReadDebugKeys|AllowUnrestrictedSize|OverrideMaxMemAllocSizeMb"
        "|ClDeviceGlobalMemSizeAvailablePercent)|CLMEMLAB_INTEL_LARGE_BUFFERS"
        "|CL_CONFIG_CPU_FORCE_(MAX_MEM_ALLOC|GLOBAL_MEM)_SIZE|POCL_MEMORY_LIMIT|GLIBC_TUNABLES)=");
    QStringList set = environment.toStringList().filter(switches);
    set.sort();
    std::vector<std::string> result;
    std::ranges::transform(set, std::back_inserter(result), &QString::toStdString);
    return result;
}

QString unwritableCacheFolder()
{
    const QString folder = qEnvironmentVariable(
        "POCL_CACHE_DIR", QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
    const bool writable = QDir().mkpath(folder) && QTemporaryFile(folder + "/clmemlab").open();
    return writable ? QString() : folder;
}

QString workerProgram()
{
    const QDir beside(QCoreApplication::applicationDirPath());
    const QString name = "clmemlab-worker";
    return beside.filePath(beside.exists(name) ? name : CLMEMLAB_BIN_TO_LIBEXEC "/" + name);
}

} // namespace clmemlab
