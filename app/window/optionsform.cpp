#include "window/optionsform.h"

#include "input/options.h"
#include "pages/dialogs.h"
#include "pages/labels.h"
#include "report/outcomes.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace clmemlab {

OptionsForm::OptionsForm(QWidget *parent)
    : QWidget(parent),
      m_budget(lineEdit(tr("Budget"), tr("a safe share"),
                        tr("The most that an experiment may hold, such as 4GiB or 2^31."))),
      m_chunk(
          lineEdit(tr("Chunk"), "1 GiB", tr("The size of the pieces in which memory is filled."))),
      m_timeout(lineEdit(tr("Timeout"), "30 s",
                         tr("How long one call may stay silent before it counts as a hang."))),
      m_label(lineEdit(tr("Label"), tr("none"), tr("Names the run in the list and in the CSV."))),
      m_oversubscribe(new QCheckBox(tr("O&versubscribe"))), m_echo(plainLabel())
{
    auto *kinds = new QGridLayout;
    for (const MemoryKind kind : allOf<MemoryKind>()) {
        auto *box = m_kinds.emplace_back(new QCheckBox(kindText(kind)));
        box->setChecked(true);
        box->setToolTip(kindExplanation(kind));
        connect(box, &QCheckBox::toggled, this, &OptionsForm::echo);
        kinds->addWidget(box, static_cast<int>(kind) % 3, static_cast<int>(kind) / 3);
    }

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(kinds);
    for (const auto &[name, edit] : {std::pair{tr("&Budget"), m_budget},
                                     {tr("Chun&k"), m_chunk},
                                     {tr("&Timeout"), m_timeout},
                                     {tr("&Label"), m_label}}) {
        connect(edit, &QLineEdit::textChanged, this, &OptionsForm::echo);
        form->addRow(name, edit);
    }
    form->addRow(m_oversubscribe);
    form->addRow(m_echo);
    m_oversubscribe->setToolTip(
        tr("Go past the safe limits, up to the budget or else twice the device's memory."));
    connect(m_oversubscribe, &QCheckBox::clicked, this, &OptionsForm::confirmOversubscribing);
    echo();
}

Result<Plan> OptionsForm::plan() const
{
    Plan plan{.oversubscribe = m_oversubscribe->isChecked()};
    std::erase_if(plan.kinds, [this](MemoryKind kind) {
        return !m_kinds[static_cast<std::size_t>(kind)]->isChecked();
    });
    if (plan.kinds.empty())
        return failure(tr("Choose at least one kind of memory."));

    QStringList errors;
    const auto take = [&](const QLineEdit *edit, auto parse, auto &field) {
        if (edit->text().trimmed().isEmpty())
            return;
        if (const auto value = parse(edit->text()))
            field = *value;
        else
            errors << edit->accessibleName() + ": " + value.error();
    };
    take(m_budget, parseAmount, plan.budget);
    take(m_chunk, parseAmount, plan.chunk);
    take(m_timeout, parseTimeout, plan.timeout);
    return errors.isEmpty() ? Result<Plan>(plan) : failure(errors.join('\n'));
}

QString OptionsForm::label() const
{
    return m_label->text().trimmed();
}

void OptionsForm::echo()
{
    const auto chosen = plan();
    m_echo->setText(chosen ? planEcho(*chosen).join('\n') : chosen.error());
    m_echo->setVisible(!m_echo->text().isEmpty());
    emit changed();
}

void OptionsForm::confirmOversubscribing()
{
    const bool wanted = m_oversubscribe->isChecked();
    m_oversubscribe->setChecked(false);
    echo();
    if (!wanted)
        return;
    QMessageBox *question = showMessage(this, QMessageBox::Warning,
                                        tr("Oversubscribing takes more memory than is free: up to "
                                           "the budget, or else twice the device's memory. "
                                           "It can freeze the desktop, hang the GPU or make the "
                                           "machine swap. Save your work first.\n\nAllow it?"),
                                        QMessageBox::Yes | QMessageBox::No);
    question->setDefaultButton(QMessageBox::No);
    connect(question, &QDialog::finished, this, [this](int answer) {
        m_oversubscribe->setChecked(answer == QMessageBox::Yes);
        echo();
    });
}

} // namespace clmemlab
