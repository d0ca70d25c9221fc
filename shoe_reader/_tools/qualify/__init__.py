"""`shoe-reader qualify`: takes a test engineer through a trial of a reader, and reports on it.

`procedure` gives the prompts and waits for the reader. `log` keeps what was asked for and what the reader said, with
`shoe_round` for a shoe that plays baccarat. Nothing is judged until the end, when `scoring` lines the two up, `verdict`
applies the criteria, and `report` words the result.
"""
