#include "model/protocol.h"
#include "model/runfile.h"
#include "support/examples.h"
#include "support/support.h"

#include <QJsonDocument>

using namespace clmemlab;

class ModelTest : public QObject
{
    Q_OBJECT

private slots:
    void runSurvivesItsFile() { QVERIFY(readRunFile(toRunFile(exampleRun(), {})) == exampleRun()); }

    void runSurvivesAnEditor()
    {
        const auto original = QByteArray::fromStdString(toRunFile(exampleRun(), {}));
        const QByteArray edited =
            "\xef\xbb\xbf" + QJsonDocument::fromJson(original).toJson().replace("\n", "\r\n");
        QVERIFY(readRunFile(edited.toStdString()) == exampleRun());
    }

    void runSurvivesAFrame()
    {
        const std::string frame = toFrame(Request{9, Measure{2, exampleRun()}});
        const Request request =
            readRequest(std::string_view(frame).substr(sizeof(FrameLength))).value();
        QCOMPARE(request.number, 9U);
        QVERIFY(std::get<Measure>(request.body).run == exampleRun());
    }

    void everyTornFrameIsRefused()
    {
        const std::string cbor = toFrame(Message{1, TrialStarted{exampleRun().trials.front()}})
                                     .substr(sizeof(FrameLength));
        QVERIFY(readMessage(cbor));
        QVERIFY(!readMessage("\x9b\xff\xff\xff\xff\xff\xff\xff\xfe")); // a list of 2^64 - 2
        for (std::size_t length = 0; length < cbor.size(); ++length)
            QVERIFY(!readMessage(cbor.substr(0, length)));
    }

    void aDriversBytesNeedNotBeUtf8()
    {
        Run run = exampleRun();
        run.trials.front().device.name = "GPU \xff";
        QCOMPARE(readRunFile(toRunFile(run, {})).value().trials.front().device.name, "GPU \uFFFD");
    }

    void aLaterSampleReplacesItsForerunner()
    {
        Run run = exampleRun();
        Sample sample = run.trials.front().samples.front();
        sample.value = 5;
        clmemlab::apply(run, SampleTaken{sample});
        QVERIFY(run.trials.front().samples == std::vector{sample});
        sample.at = 1;
        clmemlab::apply(run, SampleTaken{sample});
        QCOMPARE(run.trials.front().samples.size(), 2U);
    }

    void onlyFailedAttemptsKeepTheirCalls()
    {
        const auto attempts = exampleRun().trials.front().attempts;
        QCOMPARE(attempts[0].calls.size(), 1U);
        QCOMPARE(attempts[1].calls.size(), 0U);
    }

    void specificationFloorFollowsTheVersion()
    {
        const auto floor = [](const char *version, Bytes global) {
            return specificationFloor({.version = version, .globalSize = global});
        };
        QCOMPARE(floor("OpenCL 1.2 CUDA", 8_GiB), 2_GiB);
        QCOMPARE(floor("OpenCL 2.0 AMD", 8_GiB), 1_GiB);
        QCOMPARE(floor("OpenCL 2.0 AMD", 64_MiB), 128_MiB);
        QCOMPARE(floor("OpenCL 3.0 ", 64_MiB), 32_MiB);
    }
};

QTEST_GUILESS_MAIN(ModelTest)
#include "tst_model.moc"
