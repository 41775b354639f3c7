#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace payjump::cli {

struct Option {
  std::string name;         ///< "--top", or "SPOT" for a positional argument.
  std::string placeholder;  ///< "K"; empty for a flag and for a positional argument.
  std::string help;
  std::string heading;
  std::function<void(const std::string&)> take;  ///< Throws InvalidInput for a bad value.
};

/// What a command accepts, and where each value goes. A target keeps its value unless its option
/// is given. `usage` is the name and the placeholder, as in "--top K", or a positional "SPOT".
class OptionList {
 public:
  /// The title in --help of the options that follow.
  void heading(std::string title) { heading_ = std::move(title); }

  void flag(const std::string& name, bool& target, std::string help);
  void text(const std::string& usage, std::optional<std::string>& target, std::string help);

  /// A finite number, such as 0.5 or 1e-9.
  void number(const std::string& usage, std::optional<double>& target, std::string help);

  /// A whole number from `least`, such as 200000 or 1e10.
  void count(const std::string& usage, std::optional<std::uint64_t>& target, std::string help,
             std::uint64_t least = 0);

  /// One of `choices`, which --help lists after `help`.
  void choice(const std::string& usage, std::string& target, std::vector<std::string> choices,
              const std::string& help);

  /// Any other kind of value.
  void custom(const std::string& usage, std::function<void(const std::string&)> take,
              std::string help);

  [[nodiscard]] std::span<const Option> options() const noexcept { return options_; }

 private:
  std::vector<Option> options_;
  std::string heading_ = "Options";
};

}  // namespace payjump::cli
