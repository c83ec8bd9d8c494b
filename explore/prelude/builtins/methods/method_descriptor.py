# pinaka-file: includes=any_function
