# The flags of the last grading. A regrade takes those that it omits from here.
format: 1
submissions: class
rubric: rubric.yaml
time-limit: 30s
forgive: format
deadline: '2027-01-15 23:59:00 +00:00'
