#include "core/platform/process.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <payjump/error.hpp>
#include <string_view>

namespace payjump::core {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::optional<std::size_t> counter(const char* name) {
  const std::string_view value = variable(name);
  if (value.empty()) return std::nullopt;
  return std::strtoul(value.data(), nullptr, 10);
}

}  // namespace

void prepare_standard_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) {
    const int flags = ::fcntl(stream, F_GETFL);
    if (flags != -1 && (flags & O_NONBLOCK) != 0) ::fcntl(stream, F_SETFL, flags & ~O_NONBLOCK);
  }
}

bool allows_colour(std::FILE* stream) {
  return ::isatty(::fileno(stream)) != 0 && variable("NO_COLOR").empty() &&
         !variable("TERM").empty() && variable("TERM") != "dumb";
}

std::size_t terminal_columns(std::FILE* stream) {
  winsize size{};
  if (::ioctl(::fileno(stream), TIOCGWINSZ, &size) != 0) return 0;
  if (const pid_t front = ::tcgetpgrp(::fileno(stream)); front > 0 && front != ::getpgrp())
    return 0;
  return size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<Launch> launch() {
  struct Variables {
    Launch::Launcher launcher;
    const char* rank;
    const char* ranks;
  };
  // A batch script has SLURM_NTASKS too, but it is one process, and no step.
  const bool in_step = counter("SLURM_STEP_ID") || counter("SLURM_PROCID") > 0;
  // The innermost launcher comes first: mpirun inside a Slurm job inherits the job's variables.
  for (const auto& [launcher, rank_name, ranks_name] :
       {Variables{Launch::Launcher::open_mpi, "OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"},
        {Launch::Launcher::pmi, "PMI_RANK", "PMI_SIZE"},
        {Launch::Launcher::other, "SLURM_PROCID", "SLURM_STEP_NUM_TASKS"},
        {Launch::Launcher::other, "SLURM_PROCID", in_step ? "SLURM_NTASKS" : ""}}) {
    const auto ranks = counter(ranks_name);
    if (!ranks) continue;
    if (ranks < 2) return std::nullopt;
    return Launch{launcher, counter(rank_name).value_or(0), ranks};
  }
  const std::size_t rank = counter("PMIX_RANK").value_or(counter("PMI_ID").value_or(0));
  return rank > 0 ? std::optional(Launch{.rank = rank, .ranks = std::nullopt}) : std::nullopt;
}

void* module_symbol(const std::string& module, const char* symbol) {
  const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const auto& path : {folder / "../lib" / module, folder / module}) {
    if (!std::filesystem::exists(path)) continue;
    // Global, because Open MPI's own plug-ins look for its symbols there.
    void* const loaded = ::dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (void* const found = loaded != nullptr ? ::dlsym(loaded, symbol) : nullptr) return found;
    throw InvalidInput("cannot load " + module + ": " + ::dlerror());
  }
  return nullptr;
}

}  // namespace payjump::core
