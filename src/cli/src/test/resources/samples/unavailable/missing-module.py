import no_such_package

print(no_such_package.queens(int(input())))
