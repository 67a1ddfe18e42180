#include "report/cards.h"

#include "text/findings.h"
#include "text/specification.h"

namespace clmemlab {
namespace {

std::optional<Lookup> lookupOf(const Finding &finding)
{
    const Attempt attempt = finding.evidence.value_or(Attempt{});
    if (!attempt.outcome.mismatch || attempt.outcome.mismatch->actual.empty())
        return std::nullopt;
    return Lookup{Text::tr("Show the wrong bytes"),
                  attempt.subject.kind.value_or(MemoryKind::Buffer), attempt.step.size,
                  attempt.outcome.mismatch};
}

FindingCard cardOf(const Trial &trial, const Finding &finding)
{
    const Text title = isFault(finding.id) ? Text::tr("Fault: %1") : Text::tr("Note: %1");
    return {.fault = isFault(finding.id),
            .title = title.arg(qText(nameOf(finding.id))),
            .sentence = findingSentence(trial, finding),
            .specification = specificationText(trial.device, finding.id),
            .advice = findingAdvice(trial, finding),
            .lookup = lookupOf(finding)};
}

void merge(FindingCard &card, FindingId id, const FindingCard &other)
{
    card.title += ", " + qText(nameOf(id));
    card.sentence += ' ' + other.sentence;
    card.specification += ' ' + other.specification;
    card.advice += ' ' + other.advice;
}

void addEvidence(FindingCard &card, const Finding &finding)
{
    card.evidence << evidenceText(finding);
    if (finding.evidence && !finding.evidence->outcome.driverText.empty())
        card.evidence
            << Text::tr("The driver printed: %1").arg(qText(finding.evidence->outcome.driverText));
    card.evidence.removeDuplicates();
}

// Buffers and SVM have different calls.
bool isSameFault(const Finding &one, const Finding &other)
{
    const auto onSvm = [](const Finding &finding) {
        return isSvm(finding.subject.kind.value_or(MemoryKind::Buffer));
    };
    return one.id == other.id && one.use == other.use && (!one.use || onSvm(one) == onSvm(other));
}

struct Shown
{
    Finding finding;
    std::size_t card;
};

} // namespace

std::vector<FindingCard> findingCards(const Trial &trial)
{
    std::vector<FindingCard> cards;
    std::vector<Shown> shown;
    for (const Finding &finding : findingsOf(trial)) {
        const auto sameCause = std::ranges::find_if(shown, [&](const Shown &other) {
            return finding.evidence && other.finding.evidence == finding.evidence;
        });
        std::size_t card = cards.size();
        if (!shown.empty() && isSameFault(shown.back().finding, finding)) {
            card = shown.back().card;
        } else if (sameCause != shown.end()) {
            card = sameCause->card;
            merge(cards[card], finding.id, cardOf(trial, finding));
        } else {
            cards.push_back(cardOf(trial, finding));
        }
        if (sameCause == shown.end() || sameCause->card != card)
            addEvidence(cards[card], finding);
        shown.push_back({finding, card});
    }
    return cards;
}

} // namespace clmemlab
