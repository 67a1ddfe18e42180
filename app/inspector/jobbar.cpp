#include "inspector/jobbar.h"

#include "pages/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace clmemlab {

JobBar::JobBar(QWidget *parent)
    : QWidget(parent), m_text(plainLabel()), m_complaint(plainLabel({}, Paragraph::Tone::Notice)),
      m_progress(new QProgressBar), m_cancel(new QPushButton(tr("Cancel")))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_text, 1);
    row->addWidget(m_complaint, 1);
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    m_progress->setMaximumWidth(200);
    setMinimumHeight(m_cancel->sizeHint().height());
    finish();
}

void JobBar::say(const QString &text)
{
    m_text->setText(text);
    m_text->show();
    m_complaint->hide();
}

void JobBar::complain(const QString &why)
{
    m_complaint->setText(why.left(1).toUpper() + why.mid(1).section('\n', 0, 2));
    m_complaint->setVisible(!why.isEmpty());
    m_text->setVisible(why.isEmpty());
}

bool JobBar::isFree()
{
    if (m_job)
        complain(tr("Wait until this is done, or cancel it."));
    return !m_job;
}

void JobBar::start(Session &session, std::uint64_t request, const QString &activity)
{
    m_job = std::make_unique<QObject>();
    connect(m_cancel, &QPushButton::clicked, m_job.get(),
            [&session, request] { session.cancel(request); });
    connect(&session, &Session::progressed, m_job.get(), [this](double share) {
        m_progress->setRange(0, 100);
        m_progress->setValue(qRound(share * 100));
    });
    say(activity);
    m_progress->setRange(0, 0);
    m_progress->show();
    m_cancel->show();
    m_time.start();
}

double JobBar::finish()
{
    say({});
    m_progress->hide();
    m_cancel->hide();
    return std::exchange(m_job, {}) ? static_cast<double>(m_time.nsecsElapsed()) / 1e9 : 0;
}

} // namespace clmemlab
