namespace berm {

// A program built on the installed library gets its own definition: see bermConfig.cmake.in.
extern const char* const built_in_data = BERM_DATA_FOLDER;

}  // namespace berm
