#pragma once

#include <payjump/read.hpp>
#include <span>
#include <vector>

#include "io/read/reading.hpp"
#include "io/read/source.hpp"

namespace payjump::io {

// Each gives every hand of a history in its own format, and none for any other text.

std::vector<Hand> hands_in_text(const Source& source, const ReadOptions& options);
std::vector<Hand> hands_in_ipoker_xml(const Source& source, const ReadOptions& options);
std::vector<Hand> hands_in_ohh(const Source& source, const ReadOptions& options);
std::vector<Hand> hands_in_phh(const Source& source, const ReadOptions& options);

/// The same, in any of them or in a bundle of files, with what each hand tells of the others. They
/// are those of the options' tournament, and have the options' hero.
std::vector<Hand> hands_in(const Source& source, const ReadOptions& options, DiagnosticSink sink);

/// The hand or the run of hands that the options choose, or else all.
std::span<Hand> chosen_hands(const Source& source, std::span<Hand> hands,
                             const ReadOptions& options);

/// The newest hand, or the one that the options choose. Throws its fault.
Reading chosen_hand(const Source& source, std::span<Hand> hands, const ReadOptions& options);

/// Completes the table of each hand that is `chosen` as a spot, with these prizes. `in_field` also
/// sizes the field from all the `hands`, and refuses if no chosen hand can be priced, or if they
/// are of several tournaments.
void complete_tournament(std::span<Hand> hands, std::span<Hand> chosen, const Spot& prizes,
                         const ReadOptions& options, bool in_field);

}  // namespace payjump::io
