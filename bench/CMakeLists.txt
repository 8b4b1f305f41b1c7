# The programs that bench/run needs besides the tools.

add_executable(mlirc-measure measure.c)

# It links LLVM as the translator does, with the one further component that can copy a module.
add_executable(mlirc-llvm-floor llvm_floor.c)
# A shared LLVM has that already.
if(MLIRC_LLVM_STATIC)
  mlirc_ask_llvm(copying_libraries --link-static --libfiles transformutils irreader)
endif()
separate_arguments(copying_libraries UNIX_COMMAND "${copying_libraries}")
target_link_libraries(mlirc-llvm-floor PRIVATE ${copying_libraries} mlirc-translate)

add_custom_target(mlirc-bench)
add_dependencies(mlirc-bench mlirc-tools mlirc-measure mlirc-llvm-floor)
