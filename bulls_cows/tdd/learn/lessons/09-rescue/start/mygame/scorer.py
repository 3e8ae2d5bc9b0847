def get_score(secret, guess):
    guess = guess.strip()
    if len(guess) == len(secret):
        b = 0
        c = 0
        i = 0
        while i < len(guess):
            if guess[i] == secret[i]:
                b = b + 1
            else:
                f = False
                for j in range(len(secret)):
                    if secret[j] == guess[i]:
                        f = True
                if f:
                    c = c + 1
            i = i + 1
        if b == len(secret):
            s = "You win!"
        else:
            s = ""
            if b > 0:
                s = s + str(b) + " bull"
                if b > 1:
                    s = s + "s"
                if c > 0:
                    s = s + " and "
            if c > 0:
                s = s + str(c) + " cow"
                if c > 1:
                    s = s + "s"
            if s == "":
                s = "nothing"
        return s
    else:
        raise ValueError("The guess must be as long as the secret.")
