#pragma once

#include <span>
#include <string>
#include <vector>

namespace payjump::bench {

/// The shared library of github.com/Sarose550/ICM, the quickest other open solver.
class Peer {
 public:
  static constexpr int kDefaultNodes = 256;

  /// Gives it the FFTW plans in the fftw_wisdom.dat beside `path`, if there is one. Throws
  /// InvalidInput for a file that is not that library.
  explicit Peer(const std::string& path);

  [[nodiscard]] std::vector<double> equities(std::span<const double> stacks,
                                             std::span<const double> prizes,
                                             int nodes = kDefaultNodes) const;

 private:
  using Solve = void(int players, const double* stacks, int nodes, const double* prizes, int paid,
                     double* equities);
  Solve* solve_;
};

/// While it lives, the working directory is one that no longer exists. The peer saves its plans
/// there in every call, which would leave a file behind and charge it for the writing.
class NoWorkingDirectory {
 public:
  NoWorkingDirectory();
  NoWorkingDirectory(const NoWorkingDirectory&) = delete;
  NoWorkingDirectory& operator=(const NoWorkingDirectory&) = delete;
  ~NoWorkingDirectory();

 private:
  std::string previous_;
};

}  // namespace payjump::bench
