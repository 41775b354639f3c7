#pragma once

#include <payjump/export.h>

#include <cstddef>
#include <payjump/pushfold.hpp>
#include <payjump/read.hpp>
#include <string>
#include <vector>

namespace payjump {

/// A hand in which the hero chose between all in and fold.
struct ReviewedHand {
  std::size_t position = 0;  ///< In the history, from 0.
  std::string id;
  Spot spot;
  Seats order;  ///< As in PushFold, as are the next two.
  double big_blind = 0;
  double exploitability = 0;

  PushFoldNode node;                 ///< The hero's decision.
  std::vector<PushFoldNode> rivals;  ///< Those by which the earlier seats chose to go in.
  std::string cards;                 ///< "Kh7c".
  std::size_t hand = 0;              ///< Their place in the node's charts.
  bool went_all_in = false;

  /// What the other choice was worth over the hero's, in money; 0 if theirs was the better.
  double cost = 0;
};

struct PassedHand {
  std::size_t position = 0;
  std::string id;
  std::string reason;  ///< One of a few phrases, so that they can be counted.
};

struct Review {
  std::vector<ReviewedHand> decisions;  ///< The costliest first.
  std::vector<PassedHand> passed_over;
};

/// Solves each hand of the history in `reading.file`, or pasted as `reading.stacks`. The table is
/// the whole tournament only if a finishing place in the history proves it, or if `players_left`
/// says so of the oldest hand. A larger field, and fixed ranges, are for one `hand`. `solving` has
/// no seats and no focus, and its time limit is for the whole.
///
/// Throws InvalidInput as read_spot and push_fold do, and for a game other than no-limit hold'em.
[[nodiscard]] PAYJUMP_API Review review(const ReadOptions& reading, const PushFoldOptions& solving,
                                        DiagnosticSink sink);

}  // namespace payjump
