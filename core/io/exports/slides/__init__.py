"""Write a result as PowerPoint slides. Import these modules only when they are needed."""
